import type { Step } from '@ontslagportaal/contracts';
import { Badge, Box, Flex, Grid, Heading, Section, Text, VisuallyHidden } from '@ontslagportaal/shared/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { stepStates } from './step-states.ts';

const markers = {
  completed: { bg: 'success.fg', color: 'fg.inverted' },
  current: { bg: 'accent.solid', color: 'fg' },
  upcoming: { bg: 'neutral.subtle', color: 'neutral.fg' },
};

export function StepPlan({ steps }: { readonly steps: readonly Step[] }): ReactNode {
  const t = useTexts();
  const states = stepStates(steps);
  return (
    <Section title={t('steps.title')}>
      <ol>
        {steps.map((step, index) => {
          const state = states[index] ?? 'upcoming';
          const last = index === steps.length - 1;
          return (
            <Flex as="li" key={step.slug} aria-current={state === 'current' ? 'step' : undefined} gap="4">
              <Flex aria-hidden direction="column" align="center">
                <Grid
                  placeItems="center"
                  boxSize="8"
                  borderRadius="full"
                  fontSize="sm"
                  fontWeight="bold"
                  {...markers[state]}
                >
                  {state === 'completed' ? <Check size={18} /> : index + 1}
                </Grid>
                {!last && <Box flex="1" w="2px" my="1" bg={state === 'completed' ? 'success.line' : 'border'} />}
              </Flex>
              <Box minW="0" pt="1" pb={last ? '0' : '5'}>
                <Flex align="center" wrap="wrap" columnGap="2" minH="6">
                  <Heading as="h3" size="sm" color={state === 'upcoming' ? 'fg.muted' : 'fg'}>
                    {step.display_name}
                  </Heading>
                  {state === 'current' ? (
                    <Badge tone="accent">{t('steps.current')}</Badge>
                  ) : (
                    <VisuallyHidden>{t(`steps.${state}`)}</VisuallyHidden>
                  )}
                </Flex>
                <Text fontSize="sm" color={state === 'current' ? 'fg' : 'fg.muted'}>
                  {state === 'completed' ? step.content_complete : step.content_incomplete}
                </Text>
              </Box>
            </Flex>
          );
        })}
      </ol>
    </Section>
  );
}
