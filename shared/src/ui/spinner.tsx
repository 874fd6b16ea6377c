import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Decoration only: whatever shows it also says that it is busy. */
export function Spinner(): ReactNode {
  return (
    <chakra.span
      aria-hidden
      display="inline-block"
      flexShrink={0}
      boxSize="1.1em"
      border="2px solid currentColor"
      borderRightColor="transparent"
      borderRadius="full"
      animation="spin 700ms linear infinite"
    />
  );
}
