import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FieldValues, Path } from 'react-hook-form';
import { useShellText } from '../core/texts/i18n.ts';
import { TextField } from './text-fields.tsx';
import type { SchemaForm } from './use-schema-form.ts';

interface Props<Values extends FieldValues> {
  readonly form: SchemaForm<Values>;
  /** For someone other than the user: the fields of first name, infix and last name. The browser fills none in. */
  readonly names?: readonly [Path<Values>, Path<Values>, Path<Values>];
}

/** First name, infix and last name: by default the user's own, in `name`, `infix` and `last_name`. */
export function NameFields<Values extends FieldValues>({ form, names }: Props<Values>): ReactNode {
  const t = useShellText();
  const [first, infix, last] = names ?? (['name', 'infix', 'last_name'] as NonNullable<typeof names> & string[]);
  const own = (token: string) => (names ? 'off' : token);
  return (
    <Grid gap="4" templateColumns={{ base: '3fr 2fr', md: '3fr minmax(6.5rem, 2fr) 3fr' }}>
      <TextField form={form} name={first} label={t('form.firstName')} autoComplete={own('given-name')} required />
      <TextField form={form} name={infix} label={t('form.infix')} autoComplete="off" autoCapitalize="none" />
      <TextField
        form={form}
        name={last}
        label={t('form.lastName')}
        autoComplete={own('family-name')}
        gridColumn={{ base: 'span 2', md: 'auto' }}
        required
      />
    </Grid>
  );
}
