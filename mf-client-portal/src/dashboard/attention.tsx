import { type Dossier, isFinished, isSigned } from '@ontslagportaal/contracts';
import { formatDate, formatTime, paths } from '@ontslagportaal/shared/core';
import { Alert, TextLink } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { ClosedAlert } from '../closed-alert.tsx';
import { useTexts } from '../texts.ts';

/** What concerns the client now, and does not show in the status. */
export function Attention({ dossier }: { readonly dossier: Dossier }): ReactNode {
  const t = useTexts();
  const { status, quote, closed_at, appointment_start_time: appointment } = dossier;
  if (closed_at) return <ClosedAlert closedAt={closed_at} />;
  if (isFinished(status.slug)) return null;

  const rejected = dossier.documents.filter((document) => document.status === 'Rejected' && !document.waived).length;
  return (
    <>
      {rejected > 0 && (
        <Alert tone="warning">
          {t('attention.rejected', { count: rejected })}{' '}
          <TextLink to={paths.documents}>{t('attention.seeWhy')}</TextLink>
        </Alert>
      )}
      {isSigned(status.slug) && quote && !quote.signed_at && (
        <Alert tone="warning">
          {t('attention.newQuote')} <TextLink to={paths.offer}>{t('next.sign')}</TextLink>
        </Alert>
      )}
      {appointment && new Date(appointment) > new Date() && (
        <Alert>{t('attention.appointment', { date: formatDate(appointment), time: formatTime(appointment) })}</Alert>
      )}
    </>
  );
}
