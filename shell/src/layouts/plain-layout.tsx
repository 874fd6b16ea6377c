import { Link, paths } from '@ontslagportaal/shared/core';
import { Flex } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { LanguageSwitch } from '../language/language-switch.tsx';
import { Logo } from './logo.tsx';
import { type LayoutProps, Main, pageWidth } from './main.tsx';

export function PlainLayout({ flush, children }: LayoutProps): ReactNode {
  return (
    <>
      <Flex as="header" {...pageWidth} align="center" justify="space-between" wrap="wrap" minH="16">
        <Link to={paths.home}>
          <Logo />
        </Link>
        <LanguageSwitch />
      </Flex>
      <Main {...(!flush && { ...pageWidth, py: '8' })}>{children}</Main>
    </>
  );
}
