import type { RemoteDescriptor } from '@ontslagportaal/contracts';

export const remote: RemoteDescriptor = {
  name: 'mf-client-portal',
  sharedApi: '^1.0.0',
  routes: [
    { path: '/', module: 'dashboard/dashboard-page', layout: 'authenticated', permissions: ['view-dashboard'] },
    {
      path: '/documenten',
      module: 'documents/documents-page',
      layout: 'authenticated',
      permissions: ['view-documents'],
    },
  ],
  menu: [
    { to: '/', label: { 'nl-NL': 'Dashboard', 'en-US': 'Dashboard' }, role: 'client', order: 10 },
    { to: '/documenten', label: { 'nl-NL': 'Documenten', 'en-US': 'Documents' }, role: 'client', order: 30 },
  ],
};
