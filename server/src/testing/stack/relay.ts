import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export type RelayState = 'up' | 'stopped' | 'hanging';

export interface Relay {
  /** The address that was given, with the relay's port. */
  readonly url: string;
  /** Stopped refuses connections and drops those that exist. Hanging keeps and takes them, and passes nothing on. */
  become(state: RelayState): Promise<void>;
}

/** Stands on loopback between the portal and one test service, which other tests go on using. */
export async function startRelay(address: string, defaultPort: number): Promise<Relay> {
  const target = new URL(address);
  const sockets = new Set<Socket>();
  let hanging = false;

  function pass(from: Socket, to: Socket) {
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => (hanging ? from.pause().unshift(chunk) : to.write(chunk)));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      to.end();
    });
  }
  const server = createServer((near) => {
    const far = connect(Number(target.port || defaultPort), target.hostname);
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    url: Object.assign(new URL(address), { hostname: '127.0.0.1', port }).href,
    async become(state) {
      hanging = state === 'hanging';
      if (state === 'stopped') {
        for (const socket of sockets) socket.destroy();
        if (server.listening) await once(server.close(), 'close');
      } else if (!server.listening) await once(server.listen(port, '127.0.0.1'), 'listening');
      if (state === 'up') for (const socket of sockets) socket.resume();
    },
  };
}
