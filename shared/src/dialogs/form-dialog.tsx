import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useShellText } from '../core/texts/i18n.ts';
import { Form, FormError, SubmitButton } from '../forms/form.tsx';
import type { SchemaForm } from '../forms/use-schema-form.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions, type DialogProps } from './dialog.tsx';

interface Props<Values extends FieldValues> extends DialogProps {
  readonly form: SchemaForm<Values>;
  /** By default "Opslaan". */
  readonly submitLabel?: string;
  readonly destructive?: boolean;
}

/**
 * A dialog around the fields of a form. Close it from the form's `onSaved`.
 *
 * @example
 * <FormDialog form={form} title={t('note.title')} submitLabel={t('note.save')} onClose={close}>
 *   <TextareaField form={form} name="text" label={t('note.text')} />
 * </FormDialog>
 */
export function FormDialog<Values extends FieldValues>({
  form,
  submitLabel,
  destructive,
  children,
  ...props
}: Props<Values>): ReactNode {
  const t = useShellText();
  return (
    <Dialog {...props}>
      <Form form={form}>
        {children}
        <FormError form={form} />
        <DialogActions>
          <Button variant="outline" disabled={form.saving} onClick={props.onClose}>
            {t('ui.cancel')}
          </Button>
          <SubmitButton form={form} variant={destructive ? 'danger' : 'primary'}>
            {submitLabel}
          </SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
