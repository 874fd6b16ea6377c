import type { Lawyer } from '@ontslagportaal/contracts';
import { Avatar, Button, Text } from '@ontslagportaal/shared/ui';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../texts.ts';
import { useContact } from './lawyer-contact.tsx';
import { LawyerDialog } from './lawyer-dialog.tsx';

/** Keeps the lawyer within reach, wherever the client has scrolled to. */
export function FloatingLawyerButton({ lawyers: [lawyer] }: { readonly lawyers: readonly Lawyer[] }): ReactNode {
  const t = useTexts();
  const [open, setOpen] = useState(false);
  const label = t('lawyer.contact', { name: useContact(lawyer).name });
  return (
    <>
      <Button
        position="fixed"
        right="4"
        bottom="4"
        zIndex={5}
        p="1.5"
        pe={{ md: '5' }}
        borderRadius="full"
        borderColor="brand.line"
        boxShadow="lg"
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        <Avatar src={lawyer?.avatar} size="11" />
        <Text as="span" hideBelow="md" fontSize="sm">
          {label}
        </Text>
      </Button>
      {open && <LawyerDialog lawyer={lawyer} onClose={() => setOpen(false)} />}
    </>
  );
}
