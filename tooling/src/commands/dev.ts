import { parseArgs } from 'node:util';
import { buildStale } from '../build-stale.ts';
import { serveApi } from '../dev/serve-api.ts';
import { serveRemote } from '../dev/serve-remote.ts';
import { serveShell } from '../dev/serve-shell.ts';
import { remoteNames } from '../workspace.ts';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { 'data-dir': { type: 'string' } } });
const unknown = positionals.find((name) => !remoteNames().includes(name));
if (unknown) {
  console.error(`There is no remote "${unknown}". Choose from: ${remoteNames().join(', ')}`);
  process.exit(1);
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));

await buildStale();
process.env.NODE_ENV = 'development';

const port = Number(process.env.PORT ?? 3000);
const address = `http://localhost:${port}`;
const api = await serveApi(address, values['data-dir'] ? ['--data-dir', values['data-dir']] : []);
const remotes: Record<string, string> = {};
for (const name of positionals.length > 0 ? positionals : remoteNames()) remotes[name] = await serveRemote(name);
await serveShell({ port, api, remotes });

console.log(`Hot reload for the shell and ${Object.keys(remotes).join(', ')} at ${address}`);
