import type { DossierSummary } from '@ontslagportaal/contracts';
import { formatDateTime, paths, useLocation } from '@ontslagportaal/shared/core';
import { DataList, type List } from '@ontslagportaal/shared/lists';
import { Flex, Stack, Text, TextLink } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { DossierBadges } from '../dossier-badges.tsx';
import { useTexts } from '../texts.ts';
import { UnreadBadge } from '../unread-badge.tsx';
import { NextDeadline } from './next-deadline.tsx';

interface Props {
  readonly list: List;
  readonly dossiers: readonly DossierSummary[];
}

export function DossierList({ list, dossiers }: Props): ReactNode {
  const t = useTexts();
  // So that "Terug naar dossieroverzicht" returns to these filters.
  const state = { overview: useLocation().search };

  const name = ({ id, client_name }: DossierSummary) => (
    <TextLink to={paths.dossier(id)} state={state} display="inline-block" py="0.5" fontWeight="semibold">
      {client_name}
    </TextLink>
  );
  const pending = ({ id, pending_documents: count }: DossierSummary) =>
    count > 0 && (
      <TextLink
        to={paths.dossierDocuments(id)}
        state={state}
        display="inline-block"
        py="0.5"
        color="accent.fg"
        whiteSpace="nowrap"
      >
        {t('overview.pending', { count })}
      </TextLink>
    );
  const unread = ({ id, unread_messages: count }: DossierSummary) =>
    count > 0 && (
      <TextLink
        to={`${paths.dossier(id)}/berichten`}
        state={state}
        display="flex"
        alignItems="center"
        minH="6"
        textDecoration="none"
      >
        <UnreadBadge count={count} />
      </TextLink>
    );

  return (
    <DataList
      label={t('overview.list')}
      list={list}
      rows={dossiers}
      columns={[
        { header: t('column.client'), sort: 'client_name', cell: name },
        { header: t('tab.messages'), hideHeader: true, cell: unread },
        { header: t('column.employer'), sort: 'company_name', cell: (dossier) => dossier.company_name },
        { header: t('column.status'), cell: (dossier) => <DossierBadges dossier={dossier} /> },
        { header: t('column.offer'), cell: (dossier) => dossier.offer?.display_name },
        { header: t('column.documents'), cell: pending },
        { header: t('column.deadline'), sort: 'next_deadline', cell: (dossier) => <NextDeadline dossier={dossier} /> },
        {
          header: t('column.updated'),
          sort: 'last_update_at',
          cell: (dossier) => <Text whiteSpace="nowrap">{formatDateTime(dossier.last_update_at)}</Text>,
        },
      ]}
      sortOptions={[
        { label: t('sort.client'), sort: 'client_name', dir: 'asc' },
        { label: t('column.employer'), sort: 'company_name', dir: 'asc' },
        { label: t('column.updated'), sort: 'last_update_at', dir: 'desc' },
        { label: t('column.deadline'), sort: 'next_deadline', dir: 'asc' },
      ]}
      card={(dossier) => (
        <Stack gap="1" fontSize="sm">
          <Flex justify="space-between" align="center" wrap="wrap" columnGap="3" fontSize="md">
            {name(dossier)}
            <DossierBadges dossier={dossier} />
          </Flex>
          <Text>{[dossier.company_name, dossier.offer?.display_name].filter(Boolean).join(' · ')}</Text>
          <Flex justify="space-between" align="center" wrap="wrap" columnGap="3">
            <Text color="fg.muted">{formatDateTime(dossier.last_update_at)}</Text>
            {pending(dossier)}
          </Flex>
          <Flex justify="space-between" align="center" wrap="wrap" columnGap="3" _empty={{ display: 'none' }}>
            <NextDeadline dossier={dossier} named />
            {unread(dossier)}
          </Flex>
        </Stack>
      )}
    />
  );
}
