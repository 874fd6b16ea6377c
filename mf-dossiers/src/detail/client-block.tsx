import type { Client } from '@ontslagportaal/contracts';
import { Heading, Section } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { contactLink, Facts } from './facts.tsx';

interface Props {
  readonly client: Client;
  /** What the client filled in on the firm's website. */
  readonly answers: Record<string, string>;
}

export function ClientBlock({ client, answers }: Props): ReactNode {
  const t = useTexts();
  return (
    <Section title={t('client.title')}>
      <Facts
        facts={[
          [t('fact.name'), client.full_name],
          [t('fact.address'), client.address || client.city || t('fact.noAddress')],
          [t('fact.email'), contactLink('mailto', client.email)],
          [t('fact.phone'), contactLink('tel', client.phone_number)],
        ]}
      />
      {Object.keys(answers).length > 0 && (
        <>
          <Heading as="h3" size="sm" mt="5" mb="2">
            {t('client.form')}
          </Heading>
          <Facts facts={Object.entries(answers)} />
        </>
      )}
    </Section>
  );
}
