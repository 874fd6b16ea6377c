import type { ComposedRemote } from '@ontslagportaal/contracts';
import { Box } from '@ontslagportaal/shared/ui';
import type { ComponentProps, ReactNode } from 'react';

export interface LayoutProps {
  readonly remotes: readonly ComposedRemote[];
  readonly flush?: boolean;
  readonly children: ReactNode;
}

export const mainId: string = 'main';

/** Centres content at the page's width. */
export const pageWidth = { w: 'full', maxW: 'page', mx: 'auto', px: { base: '4', md: '6' } } as const satisfies object;

export function Main(props: ComponentProps<typeof Box>): ReactNode {
  return <Box as="main" id={mainId} tabIndex={-1} {...props} />;
}
