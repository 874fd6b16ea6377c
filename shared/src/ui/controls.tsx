import { chakra, type HTMLChakraProps, type SystemStyleObject } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactNode, Ref } from 'react';

const control: SystemStyleObject = {
  display: 'block',
  w: 'full',
  minW: '0',
  minH: '11',
  px: '3',
  py: '2',
  bg: 'bg.panel',
  borderWidth: '1px',
  borderColor: 'border.input',
  borderRadius: 'md',
  // iOS zooms in on a control with smaller text.
  fontSize: 'md',
  _focusVisible: { outlineOffset: '0' },
  _invalid: { borderColor: 'danger.fg', boxShadow: 'inset 0 0 0 1px {colors.danger.fg}' },
  _disabled: { bg: 'neutral.subtle', color: 'fg.muted', borderColor: 'neutral.line', cursor: 'not-allowed' },
};

const StyledInput = chakra('input', { base: control });
const StyledTextarea = chakra('textarea', {
  base: { ...control, resize: 'vertical', fieldSizing: 'content', minH: '28', maxH: '70vh' },
});
const StyledSelect = chakra('select', { base: { ...control, appearance: 'none', pe: '10', cursor: 'pointer' } });

export type InputProps = HTMLChakraProps<'input'> & { readonly ref?: Ref<HTMLInputElement> };
export type TextareaProps = HTMLChakraProps<'textarea'> & { readonly ref?: Ref<HTMLTextAreaElement> };
export type SelectProps = HTMLChakraProps<'select'> & { readonly ref?: Ref<HTMLSelectElement> };

export function Input(props: InputProps): ReactNode {
  return <StyledInput {...props} />;
}

export function Textarea(props: TextareaProps): ReactNode {
  return <StyledTextarea {...props} />;
}

export function Select(props: SelectProps): ReactNode {
  return (
    <chakra.span
      display="block"
      position="relative"
      css={{ '& > svg': { position: 'absolute', right: '3', top: 'calc(50% - 9px)', pointerEvents: 'none' } }}
    >
      <StyledSelect {...props} />
      <ChevronDown size={18} />
    </chakra.span>
  );
}

/** A checkbox, or with `type="radio"` a radio button. Its children are its label. */
export function Checkbox({ children, ...props }: InputProps): ReactNode {
  return (
    <chakra.label
      display="flex"
      alignItems="center"
      gap="2.5"
      minH="8"
      cursor={props.disabled ? 'not-allowed' : 'pointer'}
    >
      <chakra.input type="checkbox" boxSize="5" flexShrink={0} accentColor="brand.solid" cursor="inherit" {...props} />
      <chakra.span minW="0">{children}</chakra.span>
    </chakra.label>
  );
}
