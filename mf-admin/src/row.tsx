import { Flex } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';

/** An item of a list inside a card: what it is on the left, and its buttons on the right or below. */
export function Row({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <Flex
      as="li"
      aria-label={label}
      align="center"
      justify="space-between"
      wrap="wrap"
      gap="3"
      py="3"
      borderTopWidth="1px"
      _first={{ borderTopWidth: '0' }}
    >
      {children}
    </Flex>
  );
}
