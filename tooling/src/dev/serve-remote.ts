import { createRsbuild, loadConfig, mergeRsbuildConfig } from '@rsbuild/core';
import { inWorkspace } from '../workspace.ts';
import { freePort } from './free-port.ts';

/** Serves a remote from its source, with hot reload, and gives its address. */
export async function serveRemote(name: string): Promise<string> {
  const cwd = inWorkspace(name);
  const port = await freePort();
  // A remote's config describes the folder that it is loaded from.
  process.chdir(cwd);
  const { content } = await loadConfig({ cwd });
  const config = mergeRsbuildConfig(content, { logLevel: 'warn', server: { port, strictPort: true } });
  await (await createRsbuild({ cwd, config })).startDevServer();
  return `http://localhost:${port}/`;
}
