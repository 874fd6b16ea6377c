import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import broken from './illustrations/broken.svg';
import conversation from './illustrations/conversation.svg';
import documents from './illustrations/documents.svg';
import done from './illustrations/done.svg';
import empty from './illustrations/empty.svg';
import mail from './illustrations/mail.svg';
import signature from './illustrations/signature.svg';
import signpost from './illustrations/signpost.svg';

export type IllustrationName =
  'broken' | 'conversation' | 'documents' | 'done' | 'empty' | 'mail' | 'signature' | 'signpost';

const files: Record<IllustrationName, string> = {
  broken,
  conversation,
  documents,
  done,
  empty,
  mail,
  signature,
  signpost,
};

export function Illustration({
  name,
  ...props
}: HTMLChakraProps<'img'> & { readonly name: IllustrationName }): ReactNode {
  return <chakra.img src={files[name]} alt="" aspectRatio="4 / 3" w="40" flexShrink={0} {...props} />;
}
