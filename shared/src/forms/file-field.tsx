import { Flex, Text } from '@chakra-ui/react';
import { FileText, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useShellText } from '../core/texts/i18n.ts';
import { IconButton } from '../ui/button.tsx';
import { FieldFrame, type FieldProps, useField } from './field.tsx';
import { FileDrop } from './file-drop.tsx';

/** One file that is sent along with the form. */
export function FileField<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const t = useShellText();
  const bound = useField(props);
  const file: File | null | undefined = bound.field.value;
  return (
    <FieldFrame of={props} bound={bound} group>
      {file ? (
        <Flex align="center" gap="2.5" ps="3" pe="1" py="1" borderRadius="md" bg="brand.subtle" color="brand.fg">
          <FileText size={20} />
          <Text flex="1" minW="0" fontWeight="medium">
            {file.name}
          </Text>
          <IconButton
            label={t('form.removeFile')}
            icon={<X />}
            aria-describedby={bound.aria['aria-describedby']}
            data-refused={bound.error ? '' : undefined}
            onClick={() => bound.field.onChange(null)}
          />
        </Flex>
      ) : (
        <FileDrop name={props.label} onFiles={([chosen]) => bound.field.onChange(chosen)} />
      )}
    </FieldFrame>
  );
}
