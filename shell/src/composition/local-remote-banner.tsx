import { Button, Flex } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { type LocalRemote, resetLocalRemote } from './local-remote.ts';

export function LocalRemoteBanner({ base, remote }: LocalRemote): ReactNode {
  const t = useTexts();
  return (
    <Flex
      as="aside"
      aria-label={t('local.label')}
      position="fixed"
      insetX="0"
      bottom="0"
      zIndex={15}
      align="center"
      justify="center"
      wrap="wrap"
      gap="3"
      p="2"
      bg="accent.solid"
      fontSize="sm"
      fontWeight="semibold"
    >
      {remote ? t('local.running', { name: remote.name, base }) : t('local.unreachable', { base })}
      <Button variant="outline" size="sm" onClick={resetLocalRemote}>
        {t('local.reset')}
      </Button>
    </Flex>
  );
}
