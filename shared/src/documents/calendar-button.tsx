import { downloadAppointment } from '@ontslagportaal/contracts';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { send } from '../core/api/send.ts';
import { useAction } from '../core/api/use-action.ts';
import { ErrorAlert } from '../ui/alert.tsx';
import { Button, type ButtonProps } from '../ui/button.tsx';

async function download(id: string, filename: string): Promise<void> {
  const href = URL.createObjectURL(await send(downloadAppointment, { params: { id } }));
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Downloads a case's first appointment as a calendar file. */
export function CalendarButton({
  dossierId,
  filename,
  ...props
}: ButtonProps & { readonly dossierId: string; readonly filename: string }): ReactNode {
  const action = useAction(download);
  return (
    <>
      <Button icon={<CalendarPlus />} onClick={() => action.run(dossierId, filename)} {...props} />
      <ErrorAlert error={action.error} w="full" />
    </>
  );
}
