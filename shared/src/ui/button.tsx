import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import { type MouseEvent, type ReactNode, type Ref, useRef, useState } from 'react';
import { AnyLink, type AnyLinkProps } from './link.tsx';
import { Spinner } from './spinner.tsx';

const StyledButton = chakra('button', {
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    borderWidth: '1px',
    borderColor: 'transparent',
    borderRadius: 'md',
    fontWeight: 'semibold',
    lineHeight: 1.25,
    textAlign: 'center',
    cursor: 'pointer',
    userSelect: 'none',
    transition: 'background-color 120ms, border-color 120ms',
    _disabled: { opacity: 0.55, cursor: 'not-allowed' },
    '&[aria-busy=true]': { opacity: 0.8, cursor: 'progress' },
  },
  variants: {
    variant: {
      primary: { bg: 'brand.solid', color: 'fg.inverted', _hover: { bg: 'brand.strong' } },
      accent: { bg: 'accent.solid', color: 'fg', _hover: { bg: 'accent.strong' } },
      outline: { bg: 'bg.panel', color: 'brand.fg', borderColor: 'brand.line', _hover: { bg: 'brand.subtle' } },
      ghost: { color: 'brand.fg', _hover: { bg: 'brand.subtle' } },
      success: {
        bg: 'success.subtle',
        color: 'success.fg',
        borderColor: 'success.line',
        _hover: { borderColor: 'success.fg' },
      },
      danger: { bg: 'danger.fg', color: 'fg.inverted', _hover: { bg: '#861b14' } },
    },
    size: {
      sm: { minH: '9', px: '3', py: '1', fontSize: 'sm', '& svg': { boxSize: '4' } },
      md: { minH: '11', px: '5', py: '2', '& svg': { boxSize: '5' } },
    },
  },
  defaultVariants: { variant: 'primary', size: 'md' },
});

export interface ButtonLook {
  readonly variant?: 'primary' | 'accent' | 'outline' | 'ghost' | 'success' | 'danger';
  readonly size?: 'sm' | 'md';
}

export interface ButtonProps extends ButtonLook, Omit<HTMLChakraProps<'button'>, 'onClick'> {
  /** While a promise that this returns is pending, the button is busy. */
  readonly onClick?: (event: MouseEvent<HTMLButtonElement>) => unknown;
  readonly busy?: boolean;
  /** Replaces the label while busy. */
  readonly busyText?: string;
  readonly icon?: ReactNode;
  readonly ref?: Ref<HTMLButtonElement>;
}

/**
 * Busy, and deaf to clicks, while the promise from its `onClick` is pending.
 *
 * @example
 * <Button variant="outline" icon={<Check />} onClick={() => approve.run()}>{t('approve')}</Button>
 */
export function Button({ onClick, busy, busyText, icon, children, ...props }: ButtonProps): ReactNode {
  const [pending, setPending] = useState(false);
  // A second click can come before the render that shows the first.
  const clicked = useRef(false);
  const isBusy = busy || pending;

  async function handleClick(event: MouseEvent<HTMLButtonElement>) {
    if (isBusy || clicked.current) return event.preventDefault();
    const result = onClick?.(event);
    if (!(result instanceof Promise)) return;
    clicked.current = true;
    setPending(true);
    await result.finally(() => {
      clicked.current = false;
      setPending(false);
    });
  }

  return (
    // aria-disabled, because `disabled` would take the keyboard's focus away.
    <StyledButton
      type="button"
      aria-busy={isBusy || undefined}
      aria-disabled={isBusy || undefined}
      onClick={handleClick}
      {...props}
    >
      {isBusy ? <Spinner /> : icon}
      {(isBusy && busyText) || children}
    </StyledButton>
  );
}

export function IconButton({ label, ...props }: ButtonProps & { readonly label: string }): ReactNode {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      title={label}
      px="0"
      minW={props.size === 'sm' ? '9' : '11'}
      flexShrink={0}
      {...props}
    />
  );
}

type ButtonLinkProps = ButtonLook &
  AnyLinkProps &
  Omit<HTMLChakraProps<'button'>, keyof AnyLinkProps> & { readonly icon?: ReactNode };

/** A link that looks like a button. */
export function ButtonLink({ to, state, newTab, icon, children, ...props }: ButtonLinkProps): ReactNode {
  return (
    <StyledButton asChild {...props}>
      <AnyLink to={to} state={state} newTab={newTab}>
        {icon}
        {children}
      </AnyLink>
    </StyledButton>
  );
}
