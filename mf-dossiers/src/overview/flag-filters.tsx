import { statusSlugs } from '@ontslagportaal/contracts';
import type { List } from '@ontslagportaal/shared/lists';
import { Checkbox, Flex } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { type Filters, type FlagName, flagNames } from './filters.ts';

export function FlagFilters({ list, flags }: { readonly list: List; readonly flags: Filters['flags'] }): ReactNode {
  const t = useTexts();
  function toggle(name: FlagName, on: boolean) {
    // The menu counts the unread messages of finished cases too, so this filter has to find them.
    const statuses = name === 'unread' && { statuses: on ? statusSlugs.join() : undefined };
    list.change({ [name]: on ? '1' : undefined, ...statuses });
  }
  return (
    <Flex wrap="wrap" columnGap="5" fontSize="sm">
      {flagNames.map((name) => (
        <Checkbox key={name} checked={name in flags} onChange={({ target }) => toggle(name, target.checked)}>
          {t(`flag.${name}`)}
        </Checkbox>
      ))}
    </Flex>
  );
}
