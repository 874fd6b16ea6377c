import type { VsoRequest } from '@ontslagportaal/contracts';
import { Button, Flex, IconButton } from '@ontslagportaal/shared/ui';
import { Eye, Phone, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import type { OpenDialog } from './use-request-dialogs.tsx';

interface Props {
  readonly request: VsoRequest;
  readonly open: OpenDialog;
  /** For a table row: the lesser actions show their icon alone. */
  readonly compact?: boolean;
}

export function RequestActions({ request, open, compact }: Props): ReactNode {
  const t = useTexts();
  const pickedUp = request.assigned_to !== null;
  const lesser = [
    { kind: 'preview', label: t('preview.action'), icon: <Eye />, color: 'brand.fg' },
    { kind: 'delete', label: t('delete.action'), icon: <Trash2 />, color: 'danger.fg' },
  ] as const;

  return (
    <Flex
      role="group"
      aria-label={request.client_full_name}
      gap={compact ? '1' : '2'}
      wrap={compact ? 'nowrap' : 'wrap'}
      justify={compact ? 'end' : 'start'}
    >
      {/* One button for both steps, so that the keyboard's focus is on the next step after a pick-up. */}
      <Button
        size="sm"
        variant={pickedUp ? 'accent' : 'primary'}
        icon={pickedUp && <Phone />}
        whiteSpace="nowrap"
        flexBasis={compact ? 'auto' : '100%'}
        onClick={() => open(pickedUp ? 'wrap-up' : 'pick-up', request)}
      >
        {t(pickedUp ? 'wrapUp.action' : 'pickUp.action')}
      </Button>
      {lesser.map(({ kind, label, ...look }) =>
        compact ? (
          <IconButton key={kind} size="sm" label={label} onClick={() => open(kind, request)} {...look} />
        ) : (
          <Button key={kind} size="sm" variant="outline" flex="1" onClick={() => open(kind, request)} {...look}>
            {label}
          </Button>
        ),
      )}
    </Flex>
  );
}
