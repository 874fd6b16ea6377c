import { useFirm } from '@ontslagportaal/shared/core';
import { Box, Button, Heading, Stack, Text, TextLink } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

/** In a demo: where the code arrives and, given `onChoose`, which accounts exist. */
export function DemoHint({ onChoose }: { readonly onChoose?: (email: string) => void }): ReactNode {
  const t = useTexts();
  const { demo } = useFirm();
  if (!demo) return null;
  return (
    <Box
      as="section"
      aria-label={t('demo.title')}
      p="4"
      borderRadius="lg"
      bg="accent.subtle"
      borderWidth="1px"
      borderColor="accent.line"
      fontSize="sm"
    >
      <Heading size="sm" color="accent.fg">
        {t('demo.title')}
      </Heading>
      <Text mt="1">
        {t('demo.text')}{' '}
        <TextLink to={demo.mailbox} newTab>
          {t('demo.mailbox')}
        </TextLink>
      </Text>
      {onChoose && (
        <Stack as="ul" gap="0" mt="2" mx="-2">
          {demo.accounts.map(({ email, description }) => (
            <li key={email}>
              <Button
                variant="ghost"
                size="sm"
                w="full"
                px="2"
                justifyContent="space-between"
                flexWrap="wrap"
                rowGap="0"
                textAlign="start"
                _hover={{ bg: 'bg.panel' }}
                onClick={() => onChoose(email)}
              >
                {email}
                <Text as="span" color="fg.muted" fontSize="xs" fontWeight="normal">
                  {description}
                </Text>
              </Button>
            </li>
          ))}
        </Stack>
      )}
    </Box>
  );
}
