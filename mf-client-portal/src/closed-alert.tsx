import { formatDate } from '@ontslagportaal/shared/core';
import { Alert } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from './texts.ts';

/** For a case that was closed without result. */
export function ClosedAlert({ closedAt }: { readonly closedAt: string }): ReactNode {
  const t = useTexts();
  return <Alert tone="warning">{t('attention.closed', { date: formatDate(closedAt) })}</Alert>;
}
