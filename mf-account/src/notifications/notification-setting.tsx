import { getNotifications, setNotifications } from '@ontslagportaal/contracts';
import { callQuery, save, useAction, useQuery } from '@ontslagportaal/shared/core';
import { Checkbox, ErrorAlert, QueryView, Section, Stack, Text } from '@ontslagportaal/shared/ui';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../texts.ts';

export function NotificationSetting({ of }: { readonly of: 'client' | 'lawyer' }): ReactNode {
  const t = useTexts();
  const [saved, setSaved] = useState(false);
  // Shown until the server has answered, so that the box follows the click at once.
  const [wanted, setWanted] = useState<boolean>();
  const change = useAction((enabled: boolean) => save(setNotifications, { body: { enabled } }));

  async function choose(enabled: boolean) {
    if (wanted !== undefined) return;
    setWanted(enabled);
    setSaved(await change.run(enabled));
    setWanted(undefined);
  }

  return (
    <Section title={t('notifications.section')}>
      <QueryView query={useQuery(callQuery(getNotifications, {}))} minH="9rem">
        {({ data }) => (
          <Stack gap="2">
            <Checkbox checked={wanted ?? data.enabled} onChange={({ target }) => choose(target.checked)}>
              {t('notifications.enabled')}
            </Checkbox>
            <Text fontSize="sm" color="fg.muted">
              {t(`notifications.${of}`)} {t('notifications.always')}
            </Text>
            <Text role="status" minH="6" fontSize="sm" fontWeight="medium" color="success.fg">
              {saved && t(data.enabled ? 'notifications.on' : 'notifications.off')}
            </Text>
            <ErrorAlert error={change.error} />
          </Stack>
        )}
      </QueryView>
    </Section>
  );
}
