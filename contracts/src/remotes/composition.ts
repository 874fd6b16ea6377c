import * as z from 'zod/mini';
import { call, data } from '../call.ts';
import { loadableRemote } from './manifest.ts';

const composedRemote = z.extend(loadableRemote, {
  version: z.string(),
  /** The release's folder, ending in a slash. */
  base: z.string(),
});
export type ComposedRemote = z.infer<typeof composedRemote>;

export const getComposition = call({
  summary: 'The version of each remote that this visitor gets',
  method: 'GET',
  path: '/api/composition',
  access: 'public',
  response: data(z.object({ remotes: z.array(composedRemote) })),
});
