import { listFeedback } from '@ontslagportaal/contracts';
import { callQuery, keepPreviousData, useQuery } from '@ontslagportaal/shared/core';
import { Pagination, useList } from '@ontslagportaal/shared/lists';
import { Card, Notice, Page, QueryView, Stack } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { FeedbackCard } from './feedback-card.tsx';

export default function FeedbackPage(): ReactNode {
  const t = useTexts();
  const list = useList();
  const feedback = useQuery({
    ...callQuery(listFeedback, { query: { page: list.query.page } }),
    placeholderData: keepPreviousData,
  });
  return (
    <Page title={t('feedback.title')} intro={t('feedback.intro')} maxW="52rem">
      <QueryView query={feedback} malformedText={t('feedback.malformed')}>
        {({ data, meta }) => (
          <>
            {meta.total === 0 ? (
              <Card>
                <Notice illustration="conversation" title={t('feedback.none')} text={t('feedback.noneText')} />
              </Card>
            ) : (
              <Stack as="ul" aria-label={t('feedback.title')} gap="3">
                {data.map((item) => (
                  <FeedbackCard key={item.id} feedback={item} />
                ))}
              </Stack>
            )}
            <Pagination list={list} meta={meta} />
          </>
        )}
      </QueryView>
    </Page>
  );
}
