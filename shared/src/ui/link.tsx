import { chakra, type HTMLChakraProps, VisuallyHidden } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useShellText } from '../core/texts/i18n.ts';

export interface AnyLinkProps {
  /** A page of the portal, or any URL: `https:`, `mailto:`, `tel:`. */
  readonly to: string;
  readonly state?: unknown;
  /** Opens beside the portal, as other sites do by themselves. Files on the portal's own origin need it. */
  readonly newTab?: boolean;
  readonly children?: ReactNode;
}

export function AnyLink({ to, state, newTab = /^https?:/.test(to), children, ...props }: AnyLinkProps): ReactNode {
  const t = useShellText();
  if (!newTab) {
    return (
      <Link to={to} state={state} {...props}>
        {children}
      </Link>
    );
  }
  return (
    <a href={to} target="_blank" rel="noreferrer" {...props}>
      {children}
      <VisuallyHidden>{t('ui.newTab')}</VisuallyHidden>
    </a>
  );
}

export function TextLink({ to, state, newTab, children, ...props }: AnyLinkProps & HTMLChakraProps<'a'>): ReactNode {
  return (
    <chakra.a
      asChild
      color="brand.fg"
      fontWeight="medium"
      textDecoration="underline"
      textUnderlineOffset="3px"
      textDecorationThickness="1px"
      borderRadius="sm"
      _hover={{ textDecorationThickness: '2px' }}
      {...props}
    >
      <AnyLink to={to} state={state} newTab={newTab}>
        {children}
      </AnyLink>
    </chakra.a>
  );
}

export function BackLink({ children, ...props }: AnyLinkProps): ReactNode {
  return (
    <TextLink display="inline-flex" alignItems="center" alignSelf="start" gap="1" minH="6" fontSize="sm" {...props}>
      <ArrowLeft size={16} />
      {children}
    </TextLink>
  );
}
