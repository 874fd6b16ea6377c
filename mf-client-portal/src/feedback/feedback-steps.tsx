import { type Dossier, giveFeedback, type Lawyer } from '@ontslagportaal/contracts';
import { save, useFirm } from '@ontslagportaal/shared/core';
import { DialogActions } from '@ontslagportaal/shared/dialogs';
import { Form, FormError, SubmitButton, TextareaField, useSchemaForm } from '@ontslagportaal/shared/forms';
import { Button, ButtonLink, Flex, Notice, Text } from '@ontslagportaal/shared/ui';
import { Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../texts.ts';

interface Props {
  readonly dossier: Dossier;
  readonly feedbackGiven: boolean;
  readonly onClose: () => void;
}

/** First a word for the lawyer, which can be skipped; then the invitation to write a public review. */
export function FeedbackSteps({ dossier, feedbackGiven, onClose }: Props): ReactNode {
  const t = useTexts();
  const { links } = useFirm();
  const [skipped, setSkipped] = useState(false);
  const [sent, setSent] = useState(false);
  const [lawyer] = dossier.lawyers;
  const thanks = feedbackGiven || sent;

  if (lawyer && !thanks && !skipped) {
    return (
      <FeedbackForm
        dossierId={dossier.id}
        lawyer={lawyer}
        onSent={() => setSent(true)}
        onSkip={() => setSkipped(true)}
      />
    );
  }
  return (
    <Notice
      role="status"
      illustration="done"
      title={t(thanks ? 'review.thanks' : 'review.invite')}
      text={t('review.text')}
    >
      <Flex wrap="wrap" justify="center" gap="3" mt="2">
        <ButtonLink to={links.review} newTab icon={<Star />}>
          {t('review.write')}
        </ButtonLink>
        <Button variant="outline" autoFocus={sent || skipped} onClick={onClose}>
          {t('review.close')}
        </Button>
      </Flex>
    </Notice>
  );
}

interface FormProps {
  readonly dossierId: string;
  readonly lawyer: Lawyer;
  readonly onSent: () => void;
  readonly onSkip: () => void;
}

function FeedbackForm({ dossierId, lawyer, onSent, onSkip }: FormProps): ReactNode {
  const t = useTexts();
  const form = useSchemaForm({
    id: 'feedback',
    schema: giveFeedback.body,
    values: { text: '' },
    submit: (body) => save(giveFeedback, { params: { id: dossierId, lawyerId: lawyer.id }, body }),
    onSaved: onSent,
    failure: t('feedback.failed'),
  });
  return (
    <Form form={form}>
      <Text color="fg.muted">{t('feedback.intro', { name: lawyer.full_name })}</Text>
      <TextareaField form={form} name="text" label={t('feedback.label')} minH="40" data-autofocus />
      <FormError form={form} />
      <DialogActions>
        <Button variant="ghost" disabled={form.saving} onClick={onSkip}>
          {t('feedback.skip')}
        </Button>
        <SubmitButton form={form}>{t('feedback.send')}</SubmitButton>
      </DialogActions>
    </Form>
  );
}
