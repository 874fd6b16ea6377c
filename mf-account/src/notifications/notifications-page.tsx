import { useSessionUser } from '@ontslagportaal/shared/core';
import { Page } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { NotificationSetting } from './notification-setting.tsx';

/** Where every notification mail leads to turn them off. */
export default function NotificationsPage(): ReactNode {
  const t = useTexts();
  const isClient = useSessionUser()?.roles.includes('client');
  return (
    <Page title={t('notifications.title')} maxW="prose">
      <NotificationSetting of={isClient ? 'client' : 'lawyer'} />
    </Page>
  );
}
