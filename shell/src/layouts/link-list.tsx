import { shellText } from '@ontslagportaal/shared/host';
import { chakra, Flex, VisuallyHidden } from '@ontslagportaal/shared/ui';
import { ArrowUpRight } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { NavLink } from 'react-router';
import { MenuBadge } from './menu-badge.tsx';
import type { MenuLink } from './use-menu.ts';

export interface LinkListProps extends ComponentProps<typeof Flex> {
  readonly linkStyle?: ComponentProps<typeof chakra.a>;
  /** Where in its row a link's count goes. Without it there are no counts. */
  readonly badgeAt?: { readonly top: string; readonly right: string };
}

const plainLink = { minH: '8', _hover: { textDecoration: 'underline' } };

export function LinkList({
  links,
  linkStyle = plainLink,
  badgeAt,
  ...props
}: LinkListProps & { readonly links: readonly MenuLink[] }): ReactNode {
  const id = useId();
  return (
    <Flex as="ul" direction="column" {...props}>
      {links.map(({ to, name, external, badge }) => (
        <chakra.li key={name} position="relative">
          <chakra.a asChild display="flex" alignItems="center" gap="1" borderRadius="md" {...linkStyle}>
            {external ? (
              <a href={to} target="_blank" rel="noreferrer">
                {name}
                <ArrowUpRight size={15} />
                <VisuallyHidden>{shellText('ui.newTab')}</VisuallyHidden>
              </a>
            ) : (
              <NavLink to={to} aria-describedby={badgeAt && badge && id + to}>
                {name}
              </NavLink>
            )}
          </chakra.a>
          {badgeAt && badge && <MenuBadge id={id + to} path={badge} {...badgeAt} />}
        </chakra.li>
      ))}
    </Flex>
  );
}
