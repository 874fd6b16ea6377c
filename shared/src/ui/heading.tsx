import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const fontSizes = { lg: { base: '2xl', md: '3xl' }, md: 'xl', sm: 'md' };

interface Props extends HTMLChakraProps<'h2'> {
  readonly size?: 'lg' | 'md' | 'sm';
}

/** An `h2`, unless `as` says otherwise. */
export function Heading({ size = 'md', ...props }: Props): ReactNode {
  return (
    <chakra.h2 color="brand.fg" fontSize={fontSizes[size]} fontWeight="bold" lineHeight={1.25} minW="0" {...props} />
  );
}
