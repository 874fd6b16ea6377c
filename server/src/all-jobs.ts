import { forgetExpired } from './auth/forget-expired.ts';
import { vacuumEmbedded } from './database/vacuum-embedded.ts';
import { assignWaitingDossiers } from './dossiers/assign-lawyer.ts';
import { addUpTallies } from './dossiers/tallies.ts';
import { deleteFilesJob } from './jobs/delete-files.ts';
import type { Job } from './jobs/jobs.ts';
import { forgetMailJob } from './mail/forget-mail.ts';
import { sendMailJob } from './mail/send-mail.ts';
import { sendNotifications } from './notifications/send-notifications.ts';
import { issueQuoteJob } from './offers/issue-quote.ts';
import { applyRetention } from './retention/apply-retention.ts';
import { followDeadlines } from './rights/follow-deadlines.ts';
import { fetchTypeformFileJob } from './typeform/fetch-file.ts';

export const allJobs: readonly Job[] = [
  sendMailJob,
  issueQuoteJob,
  fetchTypeformFileJob,
  deleteFilesJob,
  forgetMailJob,
  { name: 'send-notifications', schedule: '* * * * *', run: sendNotifications },
  { name: 'add-up-tallies', schedule: '* * * * *', run: addUpTallies },
  { name: 'follow-deadlines', schedule: '*/5 * * * *', run: followDeadlines },
  { name: 'apply-retention', schedule: '29 * * * *', run: applyRetention },
  { name: 'assign-waiting-cases', schedule: '*/5 * * * *', run: assignWaitingDossiers },
  { name: 'forget-expired', schedule: '17 * * * *', run: forgetExpired },
  { name: 'vacuum-embedded', schedule: '43 * * * *', run: vacuumEmbedded },
];
