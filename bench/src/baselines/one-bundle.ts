import { mergeRsbuildConfig, type RsbuildConfig } from '@rsbuild/core';
import { inWorkspace } from '../../../tooling/src/workspace.ts';
import { hostConfig } from './host-config.ts';

/** No federation: one ordinary Rsbuild application with a lazy route for each page. */
export function oneBundle(output: string): RsbuildConfig[] {
  const host = hostConfig(output, (remote, module) => inWorkspace(remote, 'src', `${module}.tsx`));
  return [mergeRsbuildConfig(host, { source: { entry: { index: './src/main.tsx' } } })];
}
