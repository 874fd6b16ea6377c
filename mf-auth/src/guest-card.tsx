import { Card, Heading, Stack, Text, usePageTitle } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly intro?: ReactNode;
  readonly above?: ReactNode;
  /** Shown under the card. */
  readonly below?: ReactNode;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

export function GuestCard({ title, intro, above, below, wide, children }: Props): ReactNode {
  usePageTitle(title);
  return (
    <Stack maxW={wide ? '38rem' : 'form'} mx="auto" gap="5">
      <Card display="flex" flexDirection="column" gap="5" p={{ base: '5', md: '8' }}>
        <Stack gap="2">
          {above}
          <Heading as="h1" fontSize="2xl">
            {title}
          </Heading>
          {intro && <Text color="fg.muted">{intro}</Text>}
        </Stack>
        {children}
      </Card>
      {below}
    </Stack>
  );
}
