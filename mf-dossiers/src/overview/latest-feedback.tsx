import { getLatestFeedback } from '@ontslagportaal/contracts';
import { callQuery, formatDate, paths, useQuery } from '@ontslagportaal/shared/core';
import { Badge, QueryView, Section, Stack, Text, TextLink } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { shorten } from './shorten.ts';

export function LatestFeedback(): ReactNode {
  const t = useTexts();
  const latest = useQuery(callQuery(getLatestFeedback, {}));
  const unread = latest.data?.data?.read_by_lawyer === false;
  return (
    <Section title={t('feedback.title')} actions={unread && <Badge tone="accent">{t('feedback.new')}</Badge>} p="5">
      <QueryView query={latest} malformedText={t('feedback.malformed')} minH="7.5rem">
        {({ data: feedback }) =>
          feedback ? (
            <Stack gap="1.5" align="start" fontSize="sm">
              <Text as="blockquote" maxW="full">
                {shorten(feedback.text)}
              </Text>
              <Text color="fg.muted">{`${feedback.user.full_name}, ${formatDate(feedback.last_updated_at)}`}</Text>
              <TextLink to={paths.feedback} py="0.5">
                {t('feedback.all')}
              </TextLink>
            </Stack>
          ) : (
            <Text color="fg.muted">{t('feedback.none')}</Text>
          )
        }
      </QueryView>
    </Section>
  );
}
