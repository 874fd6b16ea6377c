import { phoneLink, useFirm } from '@ontslagportaal/shared/core';
import { Box, Grid, Heading } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { LegalLinks } from './legal-links.tsx';
import { LinkList } from './link-list.tsx';
import { pageWidth } from './main.tsx';
import type { MenuLink } from './use-menu.ts';

function Column({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <Box minW="0">
      <Heading size="sm" color="fg.inverted" mb="2">
        {title}
      </Heading>
      {children}
    </Box>
  );
}

export function Footer({ links }: { readonly links: readonly MenuLink[] }): ReactNode {
  const t = useTexts();
  const { name, address, email, phone_number } = useFirm();
  const contact = [
    { to: `mailto:${email}`, name: email },
    { to: phoneLink(phone_number), name: phone_number },
  ];
  return (
    <Box as="footer" bg="brand.strong" color="brand.line" fontSize="sm" css={{ '--focus-ring': 'white' }}>
      <Grid {...pageWidth} templateColumns={{ sm: 'repeat(3, 1fr)' }} gap="8" pt="10" pb="20">
        <Column title={t('footer.pages')}>
          <LinkList links={links} align="start" />
        </Column>
        <Column title={t('footer.contact')}>
          <Box as="address" fontStyle="normal" lineHeight={1.7} pt="1">
            <p>{name}</p>
            <p>{address.street}</p>
            <p>{`${address.postcode} ${address.city}`}</p>
            <LinkList links={contact} align="start" mt="1" />
          </Box>
        </Column>
        <Column title={t('footer.other')}>
          <LegalLinks align="start" />
        </Column>
      </Grid>
    </Box>
  );
}
