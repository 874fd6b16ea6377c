import type { Dossier } from '@ontslagportaal/contracts';
import { useFirm } from '@ontslagportaal/shared/core';
import { Dialog } from '@ontslagportaal/shared/dialogs';
import { Button, ButtonLink } from '@ontslagportaal/shared/ui';
import { Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../texts.ts';
import { FeedbackSteps } from './feedback-steps.tsx';

/** Opens the feedback dialog, or the review site once feedback has been given. */
export function ReviewButton({
  dossier,
  feedbackGiven,
}: {
  readonly dossier: Dossier;
  readonly feedbackGiven: boolean;
}): ReactNode {
  const t = useTexts();
  const { links } = useFirm();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      {feedbackGiven ? (
        <ButtonLink to={links.review} newTab icon={<Star />}>
          {t('review.write')}
        </ButtonLink>
      ) : (
        <Button icon={<Star />} onClick={() => setOpen(true)}>
          {t('feedback.give')}
        </Button>
      )}
      {open && (
        <Dialog title={t('feedback.title')} onClose={close}>
          <FeedbackSteps dossier={dossier} feedbackGiven={feedbackGiven} onClose={close} />
        </Dialog>
      )}
    </>
  );
}
