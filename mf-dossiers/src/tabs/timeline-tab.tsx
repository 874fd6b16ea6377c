import { Timeline } from '@ontslagportaal/shared/contact';
import type { ReactNode } from 'react';
import type { TabProps } from './tab-props.ts';

export default function TimelineTab({ dossier }: TabProps): ReactNode {
  return <Timeline dossierId={dossier.id} />;
}
