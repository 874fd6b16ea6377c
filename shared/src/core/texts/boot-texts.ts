import type { Resource } from 'i18next';
import english from '../../../locales/en-US.json';
import dutch from '../../../locales/nl-NL.json';

/** What is shown while the translations are on their way, or fail to come. Only the named keys are bundled. */
export function bootTexts(namespace: string): Resource {
  return {
    'nl-NL': {
      [namespace]: {
        'error.general': dutch['error.general'],
        'ui.error': dutch['ui.error'],
        'ui.loading': dutch['ui.loading'],
        'ui.retry': dutch['ui.retry'],
        'ui.slow': dutch['ui.slow'],
      },
    },
    'en-US': {
      [namespace]: {
        'error.general': english['error.general'],
        'ui.error': english['ui.error'],
        'ui.loading': english['ui.loading'],
        'ui.retry': english['ui.retry'],
        'ui.slow': english['ui.slow'],
      },
    },
  };
}
