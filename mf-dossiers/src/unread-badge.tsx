import { Badge } from '@ontslagportaal/shared/ui';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from './texts.ts';

export function UnreadBadge({ count }: { readonly count: number }): ReactNode {
  const label = useTexts()('overview.unread', { count });
  return (
    <Badge role="img" aria-label={label} title={label} gap="1" px="2" py="0" bg="accent.solid" color="fg">
      <MessageCircle />
      {count}
    </Badge>
  );
}
