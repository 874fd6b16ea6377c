import {
  type DossierDocument,
  reviewDocument,
  setDocumentVisibility,
  setDocumentWaived,
} from '@ontslagportaal/contracts';
import { save, useAction } from '@ontslagportaal/shared/core';
import { Button, Checkbox, ErrorAlert, Flex } from '@ontslagportaal/shared/ui';
import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../texts.ts';
import { RejectDialog } from './reject-dialog.tsx';

/** What only a lawyer can do with a document. */
export function ReviewControls({ document }: { readonly document: DossierDocument }): ReactNode {
  const t = useTexts();
  // As it was at the click: a file that arrives while the reason is being written must not get the rejection.
  const [rejecting, setRejecting] = useState<DossierDocument>();
  const { id, status, mandatory, file_version } = document;
  const params = { id };
  const approve = useAction(() => save(reviewDocument, { params, body: { status: 'Approved', file_version } }));

  return (
    <Flex align="center" wrap="wrap" columnGap="6" rowGap="2" pt="3" borderTopWidth="1px" fontSize="sm">
      {status === 'Uploaded' && (
        <Flex gap="2">
          <Button size="sm" icon={<Check />} onClick={() => approve.run()}>
            {t('review.approve')}
          </Button>
          <Button variant="outline" size="sm" color="danger.fg" icon={<X />} onClick={() => setRejecting(document)}>
            {t('review.reject')}
          </Button>
        </Flex>
      )}
      <Toggle
        label={t('review.visible')}
        stored={document.visible}
        onChange={(visible) => save(setDocumentVisibility, { params, body: { visible } })}
      />
      {mandatory && (
        <Toggle
          label={t('review.waived')}
          stored={document.waived}
          onChange={(waived) => save(setDocumentWaived, { params, body: { waived } })}
        />
      )}
      <ErrorAlert error={approve.error} flexBasis="100%" />
      {rejecting && <RejectDialog document={rejecting} onClose={() => setRejecting(undefined)} />}
    </Flex>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly stored: boolean;
  readonly onChange: (checked: boolean) => Promise<unknown>;
}

/** Shows the new value at once, and goes back if saving it fails. */
function Toggle({ label, stored, onChange }: ToggleProps): ReactNode {
  const [wanted, setWanted] = useState<boolean>();
  const change = useAction((checked: boolean) => onChange(checked).finally(() => setWanted(undefined)));
  function toggle(checked: boolean) {
    if (wanted !== undefined) return;
    setWanted(checked);
    void change.run(checked);
  }
  return (
    <>
      <Checkbox
        checked={wanted ?? stored}
        aria-busy={wanted !== undefined}
        onChange={({ target }) => toggle(target.checked)}
      >
        {label}
      </Checkbox>
      <ErrorAlert error={change.error} flexBasis="100%" order={1} />
    </>
  );
}
