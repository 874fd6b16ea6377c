import { useFirm } from '@ontslagportaal/shared/core';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { LinkList, type LinkListProps } from './link-list.tsx';

export function LegalLinks(props: LinkListProps): ReactNode {
  const t = useTexts();
  const { links } = useFirm();
  const documents = (['terms', 'disclaimer', 'privacy'] as const).map((name) => ({
    to: links[name],
    name: t(`footer.${name}`),
    external: true,
  }));
  return <LinkList links={documents} {...props} />;
}
