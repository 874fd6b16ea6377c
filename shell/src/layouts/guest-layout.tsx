import { Flex, Stack } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { LanguageSwitch } from '../language/language-switch.tsx';
import { LegalLinks } from './legal-links.tsx';
import { Logo } from './logo.tsx';
import { type LayoutProps, Main } from './main.tsx';

export function GuestLayout({ children }: LayoutProps): ReactNode {
  return (
    <Stack
      minH="100dvh"
      gap="0"
      px="4"
      bgImage="radial-gradient(60rem 26rem at 50% 0, {colors.brand.subtle}, transparent)"
    >
      <Stack as="header" align="center" gap={{ base: '2', md: '8' }} pt="3" pb={{ base: '6', md: '8' }}>
        <Flex alignSelf="end">
          <LanguageSwitch />
        </Flex>
        <Logo large />
      </Stack>
      <Main flex="1" minH="28rem">
        {children}
      </Main>
      {/* Out of sight until the page has decided where it goes. */}
      <Flex as="footer" justify="center" py="6" css={{ 'main:has(> [data-loading]) + &': { visibility: 'hidden' } }}>
        <LegalLinks direction="row" justify="center" wrap="wrap" columnGap="5" color="fg.muted" fontSize="sm" />
      </Flex>
    </Stack>
  );
}
