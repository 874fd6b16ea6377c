import { Grid, Stack } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';

/** The content, with something beside it on a wide screen and below it on a phone. */
export function TwoColumns({
  aside,
  children,
}: {
  readonly aside: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 21rem' }} gap="6" alignItems="start">
      <Stack gap="6">{children}</Stack>
      <Stack gap="6">{aside}</Stack>
    </Grid>
  );
}
