import { isFinished } from '@ontslagportaal/contracts';
import { paths, useNavigate } from '@ontslagportaal/shared/core';
import { ButtonLink, Card, Notice, Page } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { WithDossier, WithStepper } from '../my-dossier.tsx';
import { useTexts } from '../texts.ts';
import { FeedbackSteps } from './feedback-steps.tsx';

export default function ReviewPage(): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  return (
    <Page title={t('feedback.title')} maxW="40rem" mx="auto">
      <Card>
        <WithDossier>
          {(dossier) =>
            isFinished(dossier.status.slug) ? (
              <WithStepper dossier={dossier}>
                {({ feedback }) => (
                  <FeedbackSteps dossier={dossier} feedbackGiven={feedback} onClose={() => void navigate(paths.home)} />
                )}
              </WithStepper>
            ) : (
              <Notice illustration="conversation" title={t('feedback.early')} text={t('feedback.earlyText')}>
                <ButtonLink to={paths.home}>{t('dashboard.back')}</ButtonLink>
              </Notice>
            )
          }
        </WithDossier>
      </Card>
    </Page>
  );
}
