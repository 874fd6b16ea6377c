import { mayDiscard, signOut } from '@ontslagportaal/shared/host';
import { Button } from '@ontslagportaal/shared/ui';
import { LogOut } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export function LogoutButton(props: ComponentProps<typeof Button>): ReactNode {
  const t = useTexts();
  return (
    <Button variant="outline" size="sm" icon={<LogOut />} onClick={() => mayDiscard() && signOut()} {...props}>
      {t('header.logout')}
    </Button>
  );
}
