import type { Lawyer } from '@ontslagportaal/contracts';
import { phoneLink, useFirm } from '@ontslagportaal/shared/core';
import { Avatar, Box, ButtonLink, Flex, Stack, Text } from '@ontslagportaal/shared/ui';
import { Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { spacePhoneNumber } from './space-phone-number.ts';

export interface Contact {
  readonly name: string;
  readonly email: string;
}

/** Without a lawyer yet, the firm stands in. */
export function useContact(lawyer: Lawyer | undefined): Contact {
  const t = useTexts();
  const firm = useFirm();
  return { name: lawyer?.full_name ?? t('lawyer.fallbackName'), email: lawyer?.email ?? firm.email };
}

/** Who the lawyer is, and how to reach them. */
export function LawyerContact({ lawyer }: { readonly lawyer: Lawyer | undefined }): ReactNode {
  const t = useTexts();
  const firm = useFirm();
  const { name, email } = useContact(lawyer);
  const phone = lawyer?.phone_number ?? firm.phone_number;
  const button = {
    variant: 'outline',
    size: 'sm',
    minH: '11',
    justifyContent: 'start',
    overflowWrap: 'anywhere',
    textAlign: 'start',
  } as const;
  return (
    <Stack gap="4">
      <Flex align="center" gap="4">
        <Avatar src={lawyer?.avatar} size="16" />
        <Box minW="0">
          <Text fontSize="lg" fontWeight="bold" lineHeight={1.25} _firstLetter={{ textTransform: 'uppercase' }}>
            {name}
          </Text>
          <Text fontSize="sm" color="fg.muted">
            {lawyer?.title ?? t('lawyer.soon')}
          </Text>
        </Box>
      </Flex>
      <Text as="blockquote" ps="3" borderStartWidth="3px" borderColor="accent.solid" color="fg.muted">
        {lawyer?.quote ?? t('lawyer.fallbackQuote')}
      </Text>
      <Stack gap="2">
        <ButtonLink to={`mailto:${email}`} icon={<Mail />} {...button}>
          {email}
        </ButtonLink>
        <ButtonLink to={phoneLink(phone)} icon={<Phone />} {...button}>
          {spacePhoneNumber(phone)}
        </ButtonLink>
      </Stack>
    </Stack>
  );
}
