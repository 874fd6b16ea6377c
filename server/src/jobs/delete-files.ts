import type { Transaction } from '../database/transact.ts';
import type { Job } from './jobs.ts';

export const deleteFilesJob: Job<{ keys: string[] }> = {
  name: 'delete-files',
  async run({ files }, { keys }) {
    for (const key of keys) await files.delete(key);
  },
};

/** A file goes only after the row that points at it has, so that no crash can leave a row without its file. */
export async function deleteFilesAfterCommit(tx: Transaction, ...keys: (string | null | undefined)[]): Promise<void> {
  const present = keys.filter((key) => typeof key === 'string');
  if (present.length > 0) await tx.jobs.enqueue(tx, deleteFilesJob, { keys: present });
}
