import { Box, Flex } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useShellText } from '../core/texts/i18n.ts';
import { IconButton } from '../ui/button.tsx';
import { Heading } from '../ui/heading.tsx';
import { Modal, type ModalProps } from '../ui/modal.tsx';
import { mayDiscard } from '../ui/unsaved.ts';

const sizes = {
  md: { w: '32rem' },
  lg: { w: '44rem' },
  full: { w: '72rem', h: '100dvh' },
};

// Closing would not stop a save. Its failure would go unseen, and its success would close whichever dialog came next.
const savingButton = '[type=submit][aria-busy=true], [data-dialog-actions] > [aria-busy=true]';

export interface DialogProps extends Omit<ModalProps, 'onDismiss'> {
  readonly title: string;
  readonly onClose: () => void;
  readonly size?: 'md' | 'lg' | 'full';
}

/**
 * Open while rendered. Dismissing it asks first when a form inside has unsaved text, and does nothing while its submit
 * button or one of its `DialogActions` is busy.
 *
 * @example
 * {open && <Dialog title={t('help.title')} onClose={() => setOpen(false)}>…</Dialog>}
 */
export function Dialog({ title, onClose, size = 'md', children, ...props }: DialogProps): ReactNode {
  const t = useShellText();
  const titleId = useId();
  const dismiss = (dialog: Element | null) =>
    !dialog?.querySelector(savingButton) && mayDiscard(dialog ?? undefined) && onClose();
  const inset = { base: '4', md: '6' };
  return (
    <Modal
      aria-labelledby={titleId}
      onDismiss={dismiss}
      display="flex"
      flexDirection="column"
      maxW="calc(100vw - 1rem)"
      maxH={{ base: 'calc(100dvh - 1rem)', md: 'calc(100dvh - 3rem)' }}
      borderRadius="lg"
      fontSize="md"
      fontWeight="normal"
      animation="fade-in 120ms"
      {...sizes[size]}
      {...props}
    >
      <Flex align="center" justify="space-between" gap="3" ps={inset} pe="3" pt="3" pb="1">
        <Heading id={titleId}>{title}</Heading>
        <IconButton
          label={t('ui.close')}
          icon={<X />}
          css={{ [`dialog:has(${savingButton}) &`]: { opacity: 0.55, cursor: 'not-allowed' } }}
          onClick={({ currentTarget }) => dismiss(currentTarget.closest('dialog'))}
        />
      </Flex>
      <Box
        display="flex"
        flexDirection="column"
        gap="4"
        flex="1 1 auto"
        minH="0"
        overflowY="auto"
        px={inset}
        pt="1.5"
        pb={inset}
      >
        {children}
      </Box>
    </Modal>
  );
}

/** The buttons at the end of a dialog, the main one last. */
export function DialogActions({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Flex data-dialog-actions="" justify="end" wrap="wrap" gap="3" mt="2">
      {children}
    </Flex>
  );
}
