import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export interface SmtpListener {
  readonly url: string;
  /** What was delivered for this recipient, oldest first. */
  to(address: string): Email[];
  close(): Promise<void>;
}

/** A mail server on loopback that asks for a password and sends nothing on. */
export async function startSmtp(): Promise<SmtpListener> {
  const delivered: { recipients: string[]; mail: Email }[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _, done) =>
      password === 'p/ss@word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      delivered.push({ recipients: envelope.rcptTo.map(({ address }) => address), mail });
      done();
    },
  });
  // A sender that is killed resets its connection.
  smtp.on('error', () => undefined);
  const server = smtp.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `smtp://portal:p%2Fss%40word@127.0.0.1:${(server.address() as AddressInfo).port}`,
    to: (address) => delivered.filter(({ recipients }) => recipients.includes(address)).map(({ mail }) => mail),
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
