import type { Dossier } from '@ontslagportaal/contracts';
import { useFirm } from '@ontslagportaal/shared/core';
import { Dialog } from '@ontslagportaal/shared/dialogs';
import { Button, ButtonLink, Loading } from '@ontslagportaal/shared/ui';
import { Star } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTexts } from '../texts.ts';

// It needs the form kit, which the dashboard can do without.
const FeedbackSteps = lazy(async () => ({ default: (await import('./feedback-steps.tsx')).FeedbackSteps }));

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
          <Suspense fallback={<Loading />}>
            <FeedbackSteps dossier={dossier} feedbackGiven={feedbackGiven} onClose={close} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
