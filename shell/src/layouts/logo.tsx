import { useFirm } from '@ontslagportaal/shared/core';
import { chakra, Flex } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import mark from './mark.svg';

/** The firm's own logo, or the portal's mark with the product's name. */
export function Logo({ large }: { readonly large?: boolean }): ReactNode {
  const { logo, product_name } = useFirm();
  const height = large ? '14' : '9';
  if (logo) return <chakra.img src={logo} alt={product_name} h={height} maxW="56" objectFit="contain" />;
  return (
    <Flex
      as="span"
      align="center"
      gap={large ? '3' : '2.5'}
      color="brand.fg"
      fontSize={large ? '3xl' : 'lg'}
      fontWeight="bold"
      letterSpacing="-0.01em"
    >
      <chakra.img src={mark} alt="" boxSize={height} flexShrink={0} />
      {product_name}
    </Flex>
  );
}

/** React moves this into the head, where it follows the empty icon that keeps browsers from asking for one. */
export function Favicon(): ReactNode {
  return <link rel="icon" href={useFirm().logo ?? mark} />;
}
