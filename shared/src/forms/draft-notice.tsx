import { Flex } from '@chakra-ui/react';
import type { MouseEvent, ReactNode } from 'react';
import { useShellText } from '../core/texts/i18n.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';

/** Says that a form has started from a draft, and offers to go back to what is stored. */
export function DraftNotice({ onDiscard }: { readonly onDiscard: () => void }): ReactNode {
  const t = useShellText();

  function discard({ currentTarget }: MouseEvent<HTMLButtonElement>) {
    // The button is about to go, and the focus would go with it.
    currentTarget.form?.querySelector<HTMLElement>('input:not([hidden]), textarea, select')?.focus();
    onDiscard();
  }

  return (
    <Alert tone="warning" alignItems="center" py="2">
      <Flex align="center" justify="space-between" wrap="wrap" gap="2">
        {t('form.draft')}
        <Button variant="outline" size="sm" onClick={discard}>
          {t('form.discardDraft')}
        </Button>
      </Flex>
    </Alert>
  );
}
