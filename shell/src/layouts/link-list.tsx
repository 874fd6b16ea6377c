import { shellText } from '@ontslagportaal/shared/host';
import { chakra, Flex, VisuallyHidden } from '@ontslagportaal/shared/ui';
import { ArrowUpRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { NavLink } from 'react-router';
import type { MenuLink } from './use-menu.ts';

export interface LinkListProps extends ComponentProps<typeof Flex> {
  readonly linkStyle?: ComponentProps<typeof chakra.a>;
}

const plainLink = { minH: '8', _hover: { textDecoration: 'underline' } };

export function LinkList({
  links,
  linkStyle = plainLink,
  ...props
}: LinkListProps & { readonly links: readonly MenuLink[] }): ReactNode {
  return (
    <Flex as="ul" direction="column" {...props}>
      {links.map(({ to, name, external }) => (
        <li key={name}>
          <chakra.a asChild display="flex" alignItems="center" gap="1" borderRadius="md" {...linkStyle}>
            {external ? (
              <a href={to} target="_blank" rel="noreferrer">
                {name}
                <ArrowUpRight size={15} />
                <VisuallyHidden>{shellText('ui.newTab')}</VisuallyHidden>
              </a>
            ) : (
              <NavLink to={to}>{name}</NavLink>
            )}
          </chakra.a>
        </li>
      ))}
    </Flex>
  );
}
