import * as z from 'zod/mini';
import { call, data } from '../call.ts';

const access = ['client', 'lawyer'] as const;
const setting = z.object({ enabled: z.boolean() });

export const getNotifications = call({
  summary: 'Whether the user gets notification mails',
  method: 'GET',
  path: '/api/user/notifications',
  access,
  response: data(setting),
});

export const setNotifications = call({
  summary: 'Turn notification mails on or off',
  method: 'PATCH',
  path: '/api/user/notifications',
  access,
  body: setting,
  response: data(setting),
});
