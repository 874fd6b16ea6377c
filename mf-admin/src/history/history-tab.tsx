import { listRemoteEvents, type RemoteEvent, remoteEventTypes } from '@ontslagportaal/contracts';
import { callQuery, formatDateTime, keepPreviousData, useQuery } from '@ontslagportaal/shared/core';
import { Pagination, useList } from '@ontslagportaal/shared/lists';
import { Badge, Card, Grid, Notice, QueryView, Text } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { describeMoment } from '../remotes/describe-state.ts';
import { useTexts } from '../texts.ts';

export function HistoryTab(): ReactNode {
  const t = useTexts();
  const list = useList();
  const events = useQuery({
    ...callQuery(listRemoteEvents, { query: { page: list.query.page } }),
    placeholderData: keepPreviousData,
  });
  return (
    <QueryView query={events}>
      {({ data, meta }) => (
        <>
          <Card py="2">
            {meta.total === 0 ? (
              <Notice title={t('history.none')} />
            ) : (
              <ol aria-label={t('history.title')}>
                {data.map((event) => (
                  <EventRow key={event.id} event={event} />
                ))}
              </ol>
            )}
          </Card>
          <Pagination list={list} meta={meta} />
        </>
      )}
    </QueryView>
  );
}

function EventRow({ event }: { readonly event: RemoteEvent }): ReactNode {
  const t = useTexts();
  const { actor, details, remote, created_at } = event;
  const { percent = 100, at, until, pilots } = details;
  const type = remoteEventTypes.find((known) => known === event.type);
  const what = [
    type ? t(`event.${type}`, details) : event.type,
    percent < 100 && t('history.percent', { percent }),
    at && t('history.from', { moment: describeMoment(t, at) }),
    until && t('history.until', { moment: describeMoment(t, until) }),
    pilots && t('history.for', { audience: t('state.pilots', { count: pilots }) }),
  ];
  return (
    <Grid
      as="li"
      templateColumns={{ base: 'auto 1fr', md: '7.5rem 9rem minmax(0, 1fr) 14rem' }}
      alignItems="baseline"
      columnGap="3"
      rowGap="1"
      py="3"
      borderTopWidth="1px"
      _first={{ borderTopWidth: '0' }}
      fontSize="sm"
    >
      <Text color="fg.muted">{formatDateTime(created_at)}</Text>
      <Badge tone="brand" justifySelf="start" whiteSpace="normal">
        {remote}
      </Badge>
      <Text gridColumn={{ base: 'span 2', md: 'auto' }}>{what.filter(Boolean).join(' ')}</Text>
      <Text gridColumn={{ base: 'span 2', md: 'auto' }} color="fg.muted">
        {actor ? t(`history.by.${actor.kind}`, actor) : t('history.by.portal')}
      </Text>
    </Grid>
  );
}
