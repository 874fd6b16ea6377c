import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Progress({ label, percent }: { readonly label: string; readonly percent: number }): ReactNode {
  return (
    <Box
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      h="2.5"
      borderRadius="full"
      bg="brand.subtle"
      overflow="hidden"
    >
      <Box h="full" borderRadius="full" bg="brand.solid" transition="width 200ms" style={{ width: `${percent}%` }} />
    </Box>
  );
}
