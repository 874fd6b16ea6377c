import type { Lawyer } from '@ontslagportaal/contracts';
import { Avatar, Button, hasAvatar } from '@ontslagportaal/shared/ui';
import { MessageCircle } from 'lucide-react';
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
        boxSize="14"
        p="0"
        borderRadius="full"
        borderColor="brand.line"
        boxShadow="lg"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        {hasAvatar(lawyer?.avatar) ? <Avatar src={lawyer?.avatar} size="12" /> : <MessageCircle />}
      </Button>
      {open && <LawyerDialog lawyer={lawyer} onClose={() => setOpen(false)} />}
    </>
  );
}
