import type { RemoteDescriptor } from '@ontslagportaal/contracts';

export const remote: RemoteDescriptor = {
  name: 'mf-dossiers',
  title: { 'nl-NL': 'Dossiers', 'en-US': 'Cases' },
  sharedApi: '^1.1.0',
  routes: [
    { path: '/dossiers', module: 'overview/overview-page', layout: 'authenticated', permissions: ['view-files'] },
    { path: '/dossiers/:id/*', module: 'detail/dossier-page', layout: 'authenticated', permissions: ['view-files'] },
  ],
  menu: [
    {
      to: '/dossiers',
      label: { 'nl-NL': 'Mijn dossiers', 'en-US': 'My cases' },
      role: 'lawyer',
      order: 20,
      badge: '/api/messages/unread',
    },
  ],
};
