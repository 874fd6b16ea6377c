import { countDossiersByStatus, taskStatuses } from '@ontslagportaal/contracts';
import { callQuery, useQuery } from '@ontslagportaal/shared/core';
import type { List } from '@ontslagportaal/shared/lists';
import { Button, Grid, QueryView, Section, statusTones, Text } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { flagNames } from './filters.ts';

const noOtherFilters = Object.fromEntries(['search', ...flagNames].map((name) => [name, undefined]));

/** A button for each status in which cases wait for the lawyer. It shows exactly those cases. */
export function TaskButtons({ list }: { readonly list: List }): ReactNode {
  const t = useTexts();
  function show(status: string) {
    list.change({ ...noOtherFilters, statuses: status });
    document.getElementById('dossier-list')?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <Section title={t('tasks.title')} p="5">
      <QueryView query={useQuery(callQuery(countDossiersByStatus, {}))} minH="7.5rem">
        {({ data }) => {
          const tasks = taskStatuses.flatMap(
            (slug) => data.find((status) => status.slug === slug && status.cases_count > 0) ?? [],
          );
          if (tasks.length === 0) return <Text color="fg.muted">{t('tasks.none')}</Text>;
          return (
            <Grid templateColumns="repeat(auto-fill, minmax(min(13rem, 46%), 1fr))" gap="2">
              {tasks.map(({ slug, cases_count }) => (
                <Button
                  key={slug}
                  variant="ghost"
                  size="sm"
                  minH="14"
                  flexDirection={{ base: 'column', sm: 'row' }}
                  alignItems={{ base: 'start', sm: 'center' }}
                  gap={{ base: '0', sm: '3' }}
                  py="2"
                  justifyContent="start"
                  textAlign="start"
                  bg={`${statusTones[slug]}.subtle`}
                  color={`${statusTones[slug]}.fg`}
                  _hover={{ borderColor: 'currentColor' }}
                  onClick={() => show(slug)}
                >
                  <Text as="span" fontSize="2xl" fontWeight="bold">
                    {cases_count}
                  </Text>{' '}
                  <Text as="span" minW="0">
                    {t(`status.${slug}`)}
                  </Text>
                </Button>
              ))}
            </Grid>
          );
        }}
      </QueryView>
    </Section>
  );
}
