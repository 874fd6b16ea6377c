import { Box, Grid, Text, TextLink } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';

/** Label and value pairs. One without a value is left out. */
export function Facts({
  facts,
}: {
  readonly facts: readonly (readonly [label: string, value: ReactNode])[];
}): ReactNode {
  return (
    <Grid
      as="dl"
      templateColumns={{ base: 'minmax(0, 1fr)', sm: 'minmax(0, 9.5rem) minmax(0, 1fr)' }}
      columnGap="4"
      rowGap={{ sm: '2' }}
      alignItems="baseline"
      fontSize="sm"
    >
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Box key={label} display="contents">
            <Text as="dt" color="fg.muted">
              {label}
            </Text>
            <Text as="dd" mb={{ base: '2.5', sm: '0' }} whiteSpace="pre-line">
              {value}
            </Text>
          </Box>
        ))}
    </Grid>
  );
}

export function contactLink(scheme: 'mailto' | 'tel', address: string | null): ReactNode {
  return (
    address && (
      <TextLink to={`${scheme}:${address}`} display="inline-block" minH="6" maxW="full">
        {address}
      </TextLink>
    )
  );
}
