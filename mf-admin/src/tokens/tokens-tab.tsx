import { type DeployToken, listDeployTokens, revokeDeployToken } from '@ontslagportaal/contracts';
import { callQuery, formatDateTime, save, useQuery } from '@ontslagportaal/shared/core';
import { ConfirmDialog } from '@ontslagportaal/shared/dialogs';
import { Badge, Box, Button, Card, Flex, Notice, QueryView, Stack, Text } from '@ontslagportaal/shared/ui';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Row } from '../row.tsx';
import { useTexts } from '../texts.ts';
import { NewTokenDialog } from './new-token-dialog.tsx';

export function TokensTab(): ReactNode {
  const t = useTexts();
  const [creating, setCreating] = useState(false);
  const [revoking, setRevoking] = useState<DeployToken>();
  return (
    <Stack gap="4">
      <Flex align="center" justify="space-between" wrap="wrap" gap="3">
        <Text color="fg.muted" maxW="prose">
          {t('tokens.intro')}
        </Text>
        <Button icon={<Plus />} onClick={() => setCreating(true)}>
          {t('tokens.new')}
        </Button>
      </Flex>
      <QueryView query={useQuery(callQuery(listDeployTokens, {}))}>
        {({ data }) => (
          <Card py="2">
            {data.length === 0 ? (
              <Notice title={t('tokens.none')} />
            ) : (
              <ul aria-label={t('tokens.title')}>
                {data.map((token) => (
                  <TokenRow key={token.id} token={token} onRevoke={() => setRevoking(token)} />
                ))}
              </ul>
            )}
          </Card>
        )}
      </QueryView>
      {creating && <NewTokenDialog onClose={() => setCreating(false)} />}
      {revoking && (
        <ConfirmDialog
          title={t('tokens.revokeTitle')}
          confirmLabel={t('tokens.revoke')}
          destructive
          onConfirm={() => save(revokeDeployToken, { params: { id: revoking.id } })}
          onClose={() => setRevoking(undefined)}
        >
          {t('tokens.revokeText', revoking)}
        </ConfirmDialog>
      )}
    </Stack>
  );
}

function TokenRow({ token, onRevoke }: { readonly token: DeployToken; readonly onRevoke: () => void }): ReactNode {
  const t = useTexts();
  const { label, remote, created_at, last_used_at } = token;
  const used = last_used_at ? t('tokens.used', { when: formatDateTime(last_used_at) }) : t('tokens.unused');
  return (
    <Row label={label}>
      <Box minW="0">
        <Flex align="center" wrap="wrap" columnGap="2">
          <Text fontWeight="semibold" minW="0">
            {label}
          </Text>
          <Badge tone="brand">{remote}</Badge>
        </Flex>
        <Text
          fontSize="sm"
          color="fg.muted"
        >{`${t('tokens.created', { when: formatDateTime(created_at) })} · ${used}`}</Text>
      </Box>
      <Button size="sm" variant="outline" color="danger.fg" onClick={onRevoke}>
        {t('tokens.revoke')}
      </Button>
    </Row>
  );
}
