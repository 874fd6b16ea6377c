import { ChakraProvider } from '@chakra-ui/react';
import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { type ReactNode, useState } from 'react';
import { system } from './system.ts';

interface Props {
  /** The content security policy admits only the style elements that carry it. */
  readonly nonce?: string;
  readonly children: ReactNode;
}

export function ThemeProvider({ nonce, children }: Props): ReactNode {
  const [cache] = useState(() => createCache({ key: 'css', nonce, stylisPlugins: [] }));
  return (
    <CacheProvider value={cache}>
      <ChakraProvider value={system}>{children}</ChakraProvider>
    </CacheProvider>
  );
}
