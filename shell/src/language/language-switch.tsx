import { useLanguage } from '@ontslagportaal/shared/core';
import { chooseLanguage } from '@ontslagportaal/shared/host';
import { Button } from '@ontslagportaal/shared/ui';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

/** Names the other language in that language, for someone who cannot read this one. */
export function LanguageSwitch(): ReactNode {
  const t = useTexts();
  const other = useLanguage() === 'nl-NL' ? 'en-US' : 'nl-NL';
  return (
    <Button variant="ghost" size="sm" lang={other} icon={<Globe />} onClick={() => chooseLanguage(other)}>
      {t(`language.${other}`)}
    </Button>
  );
}
