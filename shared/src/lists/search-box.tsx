import { Box } from '@chakra-ui/react';
import { limits } from '@ontslagportaal/contracts';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Input } from '../ui/controls.tsx';
import type { List } from './use-list.ts';

const debounceMs = 300;

export function SearchBox({ list, label }: { readonly list: List; readonly label: string }): ReactNode {
  // Set only while the URL has yet to catch up with the keyboard.
  const [typed, setTyped] = useState<string>();
  const { search } = list.query;
  if (typed === search) setTyped(undefined);

  const apply = useEffectEvent((text: string) => list.change({ search: text }, { replace: true }));
  useEffect(() => {
    const timer = typed === undefined ? undefined : setTimeout(() => apply(typed), debounceMs);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Box
      position="relative"
      flex="1 1 16rem"
      css={{ '& > svg': { position: 'absolute', left: '3', top: 'calc(50% - 9px)', color: 'fg.muted' } }}
    >
      <Search size={18} />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={limits.name}
        value={typed ?? search}
        onChange={({ target }) => setTyped(target.value)}
        ps="10"
      />
    </Box>
  );
}
