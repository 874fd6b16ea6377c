import { MessageThread } from '@ontslagportaal/shared/contact';
import type { ReactNode } from 'react';
import type { TabProps } from './tab-props.ts';

export default function MessagesTab({ dossier }: TabProps): ReactNode {
  return <MessageThread dossierId={dossier.id} side="lawyer" closed={dossier.closed_at !== null} />;
}
