import { eq } from 'drizzle-orm';
import type { UserContext } from '../context.ts';
import { one } from '../database/database.ts';
import { transact } from '../database/transact.ts';
import { storeAvatar } from '../files/store-avatar.ts';
import type { UploadKind } from '../http/upload-form.ts';
import { deleteFilesAfterCommit } from '../jobs/delete-files.ts';
import { saveUser } from './save-user.ts';
import { type UserRow, users } from './tables.ts';

export const avatarUpload: UploadKind<string> = {
  store: (files, { content }) => storeAvatar(files, content),
  discard: (files, key) => files.delete(key),
};

export function setAvatar(context: UserContext, key: string | null): Promise<UserRow> {
  return transact(context, async (tx) => {
    const before = one(await tx.db.select().from(users).where(eq(users.id, tx.user.id)).for('update'));
    await deleteFilesAfterCommit(tx, before.avatar_key);
    return saveUser(tx, { avatar_key: key });
  });
}
