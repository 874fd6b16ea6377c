import {
  enteredAnswers,
  listClientQuestions,
  listLawyerQuestions,
  type Question,
  saveClientAnswers,
  saveLawyerAnswers,
} from '@ontslagportaal/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callQuery, save } from '../core/api/queries.ts';
import { useShellText } from '../core/texts/i18n.ts';
import { Form, FormActions } from '../forms/form.tsx';
import { TextareaField } from '../forms/text-fields.tsx';
import { useSchemaForm } from '../forms/use-schema-form.ts';
import { Notice } from '../ui/notice.tsx';
import { QueryView } from '../ui/query-view.tsx';

const calls = {
  client: { list: listClientQuestions, answer: saveClientAnswers },
  lawyer: { list: listLawyerQuestions, answer: saveLawyerAnswers },
};

interface Props {
  /** Whose story it is. */
  readonly of: 'client' | 'lawyer';
}

/** "Mijn verhaal": the firm's questions, with the user's answers. */
export function QuestionForm({ of }: Props): ReactNode {
  const t = useShellText();
  return (
    <QueryView query={useQuery(callQuery(calls[of].list, {}))} minH="24rem">
      {({ data }) =>
        data.length === 0 ? <Notice title={t('questions.none')} /> : <Answers of={of} questions={data} />
      }
    </QueryView>
  );
}

function Answers({ of, questions }: Props & { readonly questions: Question[] }): ReactNode {
  const t = useShellText();
  const form = useSchemaForm({
    id: `${of}-story`,
    schema: enteredAnswers,
    values: { questions: questions.map(({ id, answer }) => ({ id, answer: answer ?? '' })) },
    submit: (body) => save(calls[of].answer, { body }),
    success: t('questions.saved'),
  });
  return (
    <Form form={form} gap="5">
      {questions.map(({ id, text }, index) => (
        <TextareaField key={id} form={form} name={`questions.${index}.answer`} label={text} />
      ))}
      <FormActions form={form} />
    </Form>
  );
}
