import { countDossiersByStatus, type StatusGroup, type StatusSlug, statusGroups } from '@ontslagportaal/contracts';
import { callQuery, keepPreviousData, useQuery } from '@ontslagportaal/shared/core';
import type { List } from '@ontslagportaal/shared/lists';
import { Button, Flex, Stack, statusTones, Text } from '@ontslagportaal/shared/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { type Filters, sameStatuses, statusesParam, toggleStatus } from './filters.ts';

const groups = Object.entries(statusGroups) as [StatusGroup, readonly StatusSlug[]][];

/** The three groups, and under "Actief" its statuses, each with its number of cases. */
export function StatusFilter({ list, filters }: { readonly list: List; readonly filters: Filters }): ReactNode {
  const t = useTexts();
  const { statuses: chosen, flags } = filters;
  const counts = useQuery({ ...callQuery(countDossiersByStatus, { query: flags }), placeholderData: keepPreviousData })
    .data?.data;
  const choose = (statuses: readonly StatusSlug[]) => list.change({ statuses: statusesParam(statuses) });
  const within = (statuses: readonly StatusSlug[]) => chosen.every((status) => statuses.includes(status));

  const count = (statuses: readonly StatusSlug[]) => (
    <Text as="span" minW="2ch" fontWeight="normal" fontVariantNumeric="tabular-nums">
      {counts?.filter(({ slug }) => statuses.includes(slug)).reduce((sum, { cases_count }) => sum + cases_count, 0)}
    </Text>
  );

  return (
    <Stack role="group" aria-label={t('filter.status')} gap="3">
      <Flex wrap="wrap" gap="2">
        {groups.map(([group, statuses]) => (
          <Button
            key={group}
            size="sm"
            variant={within(statuses) ? 'primary' : 'outline'}
            aria-pressed={within(statuses)}
            onClick={() => choose(statuses)}
          >
            {group === 'active' ? t('filter.active') : t(`status.${group}`)} {count(statuses)}
          </Button>
        ))}
      </Flex>
      {within(statusGroups.active) && (
        // On a phone one row that scrolls, or the statuses would push the cases off the screen.
        <Flex wrap={{ md: 'wrap' }} gap="1.5" m="-1.5" p="1.5" overflowX="auto">
          {statusGroups.active.map((status) => {
            const pressed = chosen.includes(status) && !sameStatuses(chosen, statusGroups.active);
            const tone = statusTones[status];
            return (
              <Button
                key={status}
                variant="ghost"
                size="sm"
                flexShrink={0}
                minH="8"
                px="2.5"
                gap="1"
                borderRadius="full"
                fontSize="xs"
                bg={pressed ? `${tone}.fg` : `${tone}.subtle`}
                color={pressed ? 'fg.inverted' : `${tone}.fg`}
                borderColor={`${tone}.line`}
                _hover={{ bg: pressed ? `${tone}.fg` : `${tone}.subtle`, borderColor: `${tone}.fg` }}
                icon={pressed && <Check />}
                aria-pressed={pressed}
                onClick={() => choose(toggleStatus(chosen, status))}
              >
                {t(`status.${status}`)} {count([status])}
              </Button>
            );
          })}
        </Flex>
      )}
    </Stack>
  );
}
