import { paths } from '@ontslagportaal/shared/core';
import { ButtonLink, Notice, usePageTitle } from '@ontslagportaal/shared/ui';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export function NotFound(): ReactNode {
  const t = useTexts();
  usePageTitle(t('notFound.title'));
  return (
    <Notice whole illustration="signpost" title={t('notFound.heading')} text={t('notFound.text')}>
      <ButtonLink to={paths.home}>{t('notFound.home')}</ButtonLink>
    </Notice>
  );
}
