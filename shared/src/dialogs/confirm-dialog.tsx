import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../core/api/use-action.ts';
import { useShellText } from '../core/texts/i18n.ts';
import { ErrorAlert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from './dialog.tsx';

interface Props {
  readonly title: string;
  readonly confirmLabel: string;
  readonly destructive?: boolean;
  /** The dialog closes when this succeeds, and shows the error when it fails. */
  readonly onConfirm: () => Promise<unknown>;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/**
 * Asks before an action. It closes when that has succeeded, and else shows why it failed.
 *
 * @example
 * <ConfirmDialog title={t('delete.title')} confirmLabel={t('delete')} onConfirm={remove} onClose={close} destructive>
 *   {t('delete.question')}
 * </ConfirmDialog>
 */
export function ConfirmDialog({ title, confirmLabel, destructive, onConfirm, onClose, children }: Props): ReactNode {
  const t = useShellText();
  const confirm = useAction(() => onConfirm().then(onClose));
  return (
    <Dialog role="alertdialog" title={title} onClose={onClose}>
      <Box css={{ '& > * + *': { mt: '3' } }}>{children}</Box>
      <ErrorAlert error={confirm.error} />
      <DialogActions>
        <Button variant="outline" data-autofocus disabled={confirm.pending} onClick={onClose}>
          {t('ui.cancel')}
        </Button>
        <Button variant={destructive ? 'danger' : 'primary'} onClick={() => confirm.run()}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
