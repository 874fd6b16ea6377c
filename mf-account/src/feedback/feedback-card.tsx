import { type Feedback, markFeedbackRead } from '@ontslagportaal/contracts';
import { formatDateTime, paths, save, useAction } from '@ontslagportaal/shared/core';
import { Badge, Button, Card, ErrorAlert, Flex, Heading, Text, TextLink } from '@ontslagportaal/shared/ui';
import { Check } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTexts } from '../texts.ts';

export function FeedbackCard({ feedback }: { readonly feedback: Feedback }): ReactNode {
  const t = useTexts();
  const nameId = useId();
  const markRead = useAction(() => save(markFeedbackRead, { params: { id: feedback.id } }));
  const unread = !feedback.read_by_lawyer;
  return (
    <Card
      as="li"
      aria-labelledby={nameId}
      display="flex"
      flexDirection="column"
      gap="3"
      p="5"
      borderColor={unread ? 'accent.line' : undefined}
    >
      <Flex align="center" wrap="wrap" columnGap="3">
        <Heading size="sm" id={nameId}>
          {feedback.user.full_name}
        </Heading>
        {unread && <Badge tone="accent">{t('feedback.new')}</Badge>}
        <Text ms="auto" fontSize="sm" color="fg.muted">
          {formatDateTime(feedback.last_updated_at)}
        </Text>
      </Flex>
      <Text whiteSpace="pre-line">{feedback.text}</Text>
      <Flex align="center" wrap="wrap" columnGap="5" rowGap="2" minH="9" fontSize="sm">
        <TextLink to={paths.dossier(feedback.case.id)} aria-describedby={nameId} py="1">
          {t('feedback.dossier')}
        </TextLink>
        <TextLink to={`mailto:${feedback.user.email}`} minW="0" py="1">
          {feedback.user.email}
        </TextLink>
        {unread && (
          <Button
            variant="outline"
            size="sm"
            ms={{ md: 'auto' }}
            icon={<Check />}
            aria-describedby={nameId}
            onClick={() => markRead.run()}
          >
            {t('feedback.markRead')}
          </Button>
        )}
      </Flex>
      <ErrorAlert error={markRead.error} />
    </Card>
  );
}
