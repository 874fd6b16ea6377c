import { pathToFileURL } from 'node:url';
import { buildStale } from '../build-stale.ts';
import { inWorkspace } from '../workspace.ts';

await buildStale();

// In this process, so that a signal reaches the server and nothing is left running behind it.
const cli = inWorkspace('dist/cli.js');
process.argv = [process.execPath, cli, 'serve', '--demo', ...process.argv.slice(2)];
await import(pathToFileURL(cli).href);
