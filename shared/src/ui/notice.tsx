import { Stack, type StackProps, Text } from '@chakra-ui/react';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShellText } from '../core/texts/i18n.ts';
import { Button } from './button.tsx';
import { Heading } from './heading.tsx';
import { Illustration, type IllustrationName } from './illustration.tsx';

interface NoticeProps extends StackProps {
  readonly title: string;
  readonly text?: string;
  readonly illustration?: IllustrationName;
  /** When the notice is the whole page, its title is the page's heading. */
  readonly whole?: boolean;
}

/** Stands where content would: an empty list, a missing record, a failure. Children are the way on. */
export function Notice({ title, text, illustration = 'empty', whole, children, ...props }: NoticeProps): ReactNode {
  return (
    <Stack align="center" textAlign="center" gap="3" py={whole ? '12' : '6'} px="4" {...props}>
      <Illustration name={illustration} w={whole ? '48' : '28'} />
      <Heading as={whole ? 'h1' : 'p'} size={whole ? 'lg' : 'sm'}>
        {title}
      </Heading>
      {text && (
        <Text color="fg.muted" maxW="form">
          {text}
        </Text>
      )}
      {children}
    </Stack>
  );
}

interface FailureProps extends Partial<NoticeProps> {
  readonly onRetry: () => unknown;
}

export function Failure({ title, onRetry, ...props }: FailureProps): ReactNode {
  const t = useShellText();
  return (
    <Notice role="alert" illustration="broken" title={title ?? t('ui.error')} {...props}>
      <Button variant={props.whole ? 'primary' : 'outline'} icon={<RotateCw />} onClick={() => onRetry()}>
        {t('ui.retry')}
      </Button>
    </Notice>
  );
}
