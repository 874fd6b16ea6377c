import type { Question } from '@ontslagportaal/contracts';
import { Box, Grid, Section, Text } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export function QuestionsBlock({ questions }: { readonly questions: readonly Question[] }): ReactNode {
  const t = useTexts();
  return (
    <Section title={t('questions.title')}>
      {questions.length === 0 ? (
        <Text color="fg.muted">{t('questions.none')}</Text>
      ) : (
        <Grid
          as="dl"
          templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}
          columnGap="16"
          rowGap="4"
          fontSize="sm"
        >
          {questions.map(({ id, text, answer }) => (
            <Box key={id}>
              <Text as="dt" fontWeight="semibold">
                {text}
              </Text>
              <Text as="dd" whiteSpace="pre-line" color={answer ? 'fg' : 'fg.muted'}>
                {answer ?? t('questions.noAnswer')}
              </Text>
            </Box>
          ))}
        </Grid>
      )}
    </Section>
  );
}
