import { Box, type BoxProps, Flex, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect, useState } from 'react';
import { useShellText } from '../core/texts/i18n.ts';
import { Button } from './button.tsx';
import { Spinner } from './spinner.tsx';

const hintAfterMs = 2000;
const retryAfterMs = 7000;

function useElapsed(milliseconds: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setElapsed, milliseconds, true);
    return () => clearTimeout(timer);
  }, [milliseconds]);
  return elapsed;
}

interface Props extends BoxProps {
  readonly label?: string;
  readonly onRetry?: () => void;
}

/** Holds the place of what is loading. It says so when that takes long, and then offers to try again. */
export function Loading(props: Props): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const retry = () => {
    setAttempt(attempt + 1);
    props.onRetry?.();
  };
  return <Attempt key={attempt} {...props} onRetry={props.onRetry && retry} />;
}

function Attempt({ label, onRetry, ...props }: Props): ReactNode {
  const t = useShellText();
  const slow = useElapsed(hintAfterMs);
  const stuck = useElapsed(retryAfterMs);
  return (
    <Box role="status" data-loading="" minH="48" pt="12" color="fg.muted" textAlign="center" {...props}>
      {/* Most loads are over before this has faded in, which spares a flash. */}
      <Stack align="center" gap="3" animation="fade-in 200ms 200ms backwards">
        <Flex align="center" gap="3">
          <Spinner />
          {label ?? t('ui.loading')}
        </Flex>
        {slow && <Text fontSize="sm">{t('ui.slow')}</Text>}
        {stuck && onRetry && (
          <Button variant="outline" size="sm" onClick={onRetry}>
            {t('ui.retry')}
          </Button>
        )}
      </Stack>
    </Box>
  );
}
