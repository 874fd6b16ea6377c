import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { adminRoutes } from './admin/admin-routes.ts';
import { authRoutes } from './auth/auth-routes.ts';
import { bookingRoutes } from './booking/booking-routes.ts';
import { demoRoutes } from './demo/demo-routes.ts';
import { documentRoutes } from './documents/document-routes.ts';
import { dossierRoutes } from './dossiers/dossier-routes.ts';
import { exportRoutes } from './export/export-routes.ts';
import { feedbackRoutes } from './feedback/feedback-routes.ts';
import { firmRoutes } from './firm/firm-routes.ts';
import { loadShell } from './hosting/load-shell.ts';
import { pageRoutes } from './hosting/page-routes.ts';
import { staticRoutes } from './hosting/static-routes.ts';
import { createApi } from './http/api.ts';
import { createHttpServer } from './http/create-http-server.ts';
import { healthRoutes } from './http/health-routes.ts';
import { openApiRoutes } from './http/openapi.ts';
import { intakeRoutes } from './intake/intake-routes.ts';
import { messageRoutes } from './messages/message-routes.ts';
import { noteRoutes } from './notes/note-routes.ts';
import { notificationRoutes } from './notifications/notification-routes.ts';
import { offerRoutes } from './offers/offer-routes.ts';
import { questionRoutes } from './questions/question-routes.ts';
import { applyUpgrade } from './registry/apply-upgrade.ts';
import { registerShipped } from './registry/register-shipped.ts';
import { registryRoutes } from './registry/registry-routes.ts';
import { rightsRoutes } from './rights/rights-routes.ts';
import type { Services } from './services.ts';
import { signUpRoutes } from './sign-up/sign-up-routes.ts';
import { timelineRoutes } from './timeline/timeline-routes.ts';
import { typeformRoutes } from './typeform/typeform-routes.ts';
import { userRoutes } from './users/user-routes.ts';

const features = [
  authRoutes,
  signUpRoutes,
  typeformRoutes,
  userRoutes,
  dossierRoutes,
  documentRoutes,
  questionRoutes,
  offerRoutes,
  feedbackRoutes,
  intakeRoutes,
  messageRoutes,
  noteRoutes,
  timelineRoutes,
  bookingRoutes,
  rightsRoutes,
  notificationRoutes,
  exportRoutes,
  adminRoutes,
  firmRoutes,
  demoRoutes,
  healthRoutes,
  openApiRoutes,
];

/** The whole server, not yet listening. `siteDirectory` holds the builds: `shell/` and `remotes/<name>/`. */
export async function createApp(services: Services, siteDirectory: string): Promise<FastifyInstance> {
  const shell = await loadShell(services, join(siteDirectory, 'shell'));
  const shipped = await registerShipped(services, join(siteDirectory, 'remotes'));
  await applyUpgrade({ ...services, shell: shell?.manifest }, shipped);

  const api = createApi(await createHttpServer(services), services);
  for (const addRoutes of features) addRoutes(api);
  registryRoutes(api, shell?.manifest);
  staticRoutes(api, shell);
  pageRoutes(api, shell);
  return api.app;
}
