import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Input, type InputProps, Textarea, type TextareaProps } from '../ui/controls.tsx';
import { FieldFrame, type FieldProps, useField } from './field.tsx';

type Own = keyof FieldProps<FieldValues>;

export function TextField<Values extends FieldValues>(props: FieldProps<Values> & Omit<InputProps, Own>): ReactNode {
  const { form, name, label, hideLabel, hint, gridColumn, ...input } = props;
  const bound = useField(props);
  return (
    <FieldFrame of={props} bound={bound} gridColumn={gridColumn}>
      <Input {...bound.aria} {...bound.field} value={bound.field.value ?? ''} {...input} />
    </FieldFrame>
  );
}

export function TextareaField<Values extends FieldValues>(
  props: FieldProps<Values> & Omit<TextareaProps, Own>,
): ReactNode {
  const { form, name, label, hideLabel, hint, gridColumn, ...input } = props;
  const bound = useField(props);
  return (
    <FieldFrame of={props} bound={bound} gridColumn={gridColumn}>
      <Textarea rows={4} {...bound.aria} {...bound.field} value={bound.field.value ?? ''} {...input} />
    </FieldFrame>
  );
}

/** Plain text with an e-mail keyboard: `type="email"` would rewrite what is typed. */
export function EmailField<Values extends FieldValues>(props: FieldProps<Values> & Omit<InputProps, Own>): ReactNode {
  return <TextField inputMode="email" autoComplete="email" autoCapitalize="none" spellCheck={false} {...props} />;
}
