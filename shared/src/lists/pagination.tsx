import { Flex, Text } from '@chakra-ui/react';
import type { PageMeta } from '@ontslagportaal/contracts';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useShellText } from '../core/texts/i18n.ts';
import { Button, IconButton } from '../ui/button.tsx';
import type { List } from './use-list.ts';

const pagesShown = 5;

/** Shows nothing while everything fits on one page. */
export function Pagination({ list, meta }: { readonly list: List; readonly meta: PageMeta }): ReactNode {
  const t = useShellText();
  const { current_page: current, last_page: last } = meta;
  const go = (page: number, replace = false) => list.change({ page: page > 1 ? String(page) : undefined }, { replace });

  // The last row of the last page can be picked up or deleted.
  const goToLast = useEffectEvent(() => go(last, true));
  useEffect(() => {
    if (current > Math.max(last, 1)) queueMicrotask(goToLast);
  }, [current, last]);

  if (last <= 1) return null;
  const first = Math.max(1, Math.min(current - 2, last - pagesShown + 1));
  const pages = Array.from({ length: Math.min(pagesShown, last) }, (_, index) => first + index);
  return (
    <Flex
      as="nav"
      aria-label={t('list.pages')}
      align="center"
      justify={{ base: 'center', md: 'space-between' }}
      wrap="wrap"
      gap="3"
    >
      <Text fontSize="sm" color="fg.muted" aria-live="polite">
        {t('list.range', { from: meta.from ?? 0, to: meta.to ?? 0, total: meta.total })}
      </Text>
      <Flex gap="1">
        <IconButton
          size="sm"
          label={t('list.previous')}
          icon={<ChevronLeft />}
          disabled={current <= 1}
          onClick={() => go(current - 1)}
        />
        {pages.map((page) => (
          <Button
            key={page}
            size="sm"
            variant={page === current ? 'primary' : 'ghost'}
            minW="9"
            px="2"
            aria-label={t('list.page', { page })}
            aria-current={page === current ? 'page' : undefined}
            onClick={() => go(page)}
          >
            {page}
          </Button>
        ))}
        <IconButton
          size="sm"
          label={t('list.next')}
          icon={<ChevronRight />}
          disabled={current >= last}
          onClick={() => go(current + 1)}
        />
      </Flex>
    </Flex>
  );
}
