import * as z from 'zod/mini';
import { byId, call, data, instant } from '../call.ts';
import { required, shortText } from '../fields/text.ts';
import { remoteName } from './manifest.ts';

const deployToken = z.object({
  id: z.string(),
  remote: z.string(),
  /** Who or what uses it, such as a team's CI. */
  label: z.string(),
  created_at: instant,
  last_used_at: z.nullable(instant),
});
export type DeployToken = z.infer<typeof deployToken>;

export const listDeployTokens = call({
  summary: 'The deploy tokens that have not been revoked, newest first',
  method: 'GET',
  path: '/api/deploy-tokens',
  access: ['admin'],
  response: data(z.array(deployToken)),
});

export const createDeployToken = call({
  summary: 'Make a token for one remote, which need not exist yet. Only this answer holds the secret',
  method: 'POST',
  path: '/api/deploy-tokens',
  access: ['admin'],
  body: z.object({ remote: remoteName, label: required(shortText) }),
  response: data(z.extend(deployToken, { token: z.string() })),
});

export const revokeDeployToken = call({
  summary: 'Revoke a deploy token',
  method: 'DELETE',
  path: '/api/deploy-tokens/:id',
  access: ['admin'],
  params: byId,
});
