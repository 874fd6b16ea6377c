import { chakra } from '@chakra-ui/react';
import { UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { hasAvatar } from './has-avatar.ts';

interface Props {
  readonly src: string | null | undefined;
  /** Leave it out when the name stands beside the photo. */
  readonly alt?: string;
  readonly size?: string;
}

export function Avatar({ src, alt = '', size = '10' }: Props): ReactNode {
  const [broken, setBroken] = useState<string>();
  const frame = { boxSize: size, borderRadius: 'full', flexShrink: 0, bg: 'brand.subtle' };
  if (hasAvatar(src) && src !== broken) {
    return <chakra.img src={src} alt={alt} objectFit="cover" onError={() => setBroken(src)} {...frame} />;
  }
  return (
    <chakra.span display="inline-grid" placeItems="center" color="brand.fg" {...frame}>
      <UserRound size="55%" />
    </chakra.span>
  );
}
