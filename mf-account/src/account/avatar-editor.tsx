import { deleteAvatar, uploadAvatar } from '@ontslagportaal/contracts';
import { save, useAction } from '@ontslagportaal/shared/core';
import { FileButton, useFlash } from '@ontslagportaal/shared/forms';
import { Alert, Avatar, Button, ErrorAlert, Flex, hasAvatar, Stack } from '@ontslagportaal/shared/ui';
import { Trash2, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';

export function AvatarEditor({ avatar }: { readonly avatar: string | null }): ReactNode {
  const t = useTexts();
  const [success, flash] = useFlash();
  const change = useAction(async (file: File | undefined) => {
    flash(undefined);
    await (file ? save(uploadAvatar, { file }) : save(deleteAvatar, {}));
    flash(t(file ? 'avatar.updated' : 'avatar.deleted'));
  });

  return (
    <Stack gap="3">
      <Flex align="center" gap="4">
        <Avatar src={avatar} alt={t('avatar.alt')} size="20" />
        <Flex wrap="wrap" gap="2">
          <FileButton
            accept="image/*,.heic"
            icon={<Upload />}
            busy={change.pending}
            onFiles={([file]) => change.run(file)}
          >
            {t('avatar.upload')}
          </FileButton>
          {hasAvatar(avatar) && (
            <Button variant="ghost" size="sm" color="danger.fg" icon={<Trash2 />} onClick={() => change.run(undefined)}>
              {t('avatar.delete')}
            </Button>
          )}
        </Flex>
      </Flex>
      <ErrorAlert error={change.error} fallback={t('avatar.failed')} />
      {success && <Alert tone="success">{success}</Alert>}
    </Stack>
  );
}
