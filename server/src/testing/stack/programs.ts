import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The first folder that has the program: `preferred`, then PATH, then the others. */
export function folderWith(program: string, preferred: string | undefined, others: string[] = []): string | undefined {
  const folders = preferred ? [preferred] : [...(process.env.PATH ?? '').split(delimiter), ...others];
  return folders.find((folder) => existsSync(join(folder, program)));
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export interface Running {
  readonly pid: number;
  output(): string;
  /** Its exit code, or null after a signal. */
  readonly ended: Promise<number | null>;
  /** Tries `attempt` until it gives something, and fails with the program's output when that ends first. */
  until<Result>(attempt: () => Result | undefined | Promise<Result | undefined>): Promise<Result>;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export function startProgram(program: string, args: readonly string[], options: SpawnOptions): Running {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
      if (output.length > 200_000) output = output.slice(-100_000);
    });
  }
  // Whatever goes wrong in the caller, the program does not outlive it.
  const abandon = () => child.kill('SIGKILL');
  process.setMaxListeners(process.getMaxListeners() + 1).once('exit', abandon);
  let running = true;
  const ended = once(child, 'close').then(([code]) => {
    running = false;
    process.off('exit', abandon);
    return code as number | null;
  });

  return {
    pid: child.pid ?? 0,
    output: () => output,
    ended,
    async until(attempt) {
      let failure: unknown;
      for (const deadline = Date.now() + 100_000; running && Date.now() < deadline; await sleep(25)) {
        try {
          const result = await attempt();
          if (result !== undefined) return result;
        } catch (error) {
          failure = error;
        }
      }
      abandon();
      throw new Error(`${program} did not get ready:\n${output.slice(-4000)}`, { cause: failure });
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
