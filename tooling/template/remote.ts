import type { RemoteDescriptor } from '@ontslagportaal/contracts';

export const remote: RemoteDescriptor = {
  name: 'mf-template',
  title: { 'nl-NL': 'Template', 'en-US': 'Template' },
  sharedApi: '^1.0.0',
  routes: [{ path: '/template', module: 'home-page', layout: 'authenticated', permissions: ['view-files'] }],
  menu: [{ to: '/template', label: { 'nl-NL': 'Template', 'en-US': 'Template' }, role: 'lawyer', order: 40 }],
};
