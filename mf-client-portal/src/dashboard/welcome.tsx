import type { Stepper } from '@ontslagportaal/contracts';
import { paths } from '@ontslagportaal/shared/core';
import { ButtonLink, Flex, Heading, Illustration, Stack, Text } from '@ontslagportaal/shared/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { preparations } from './preparation.ts';

export function Welcome({ stepper }: { readonly stepper: Stepper }): ReactNode {
  const t = useTexts();
  const next = preparations(stepper).find(({ done }) => !done)?.part ?? 'offer';
  return (
    <Flex
      as="section"
      aria-label={t('welcome.title')}
      align="center"
      justify="space-between"
      gap="8"
      p={{ base: '5', md: '8' }}
      borderRadius="lg"
      bg="brand.solid"
      color="fg.inverted"
      css={{ '--focus-ring': 'white' }}
    >
      <Stack gap="3" align="start" maxW="prose">
        <Heading color="fg.inverted" fontSize={{ base: 'xl', md: '2xl' }}>
          {t('welcome.title')}
        </Heading>
        <Text color="brand.subtle">{t('welcome.text')}</Text>
        <ButtonLink to={paths[next]} variant="accent" mt="2">
          {t('welcome.next')}
          <ArrowRight />
        </ButtonLink>
      </Stack>
      <Illustration name="conversation" w="48" hideBelow="md" />
    </Flex>
  );
}
