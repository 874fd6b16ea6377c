import * as z from 'zod/mini';
import { instant } from '../call.ts';
import { userReference } from '../users/user.ts';

export const documentStatuses = ['Not Uploaded', 'Uploaded', 'Approved', 'Rejected'] as const;
export type DocumentStatus = (typeof documentStatuses)[number];

const maybe = z.nullable(z.string());
const reviewer = z.nullable(z.object({ name: z.string() }));

export const dossierDocument = z.object({
  id: z.string(),
  title: z.string(),
  filename: maybe,
  extension: maybe,
  size: z.nullable(z.number()),
  mandatory: z.boolean(),
  status: z.enum(documentStatuses),
  visible: z.boolean(),
  /** A mandatory document that the lawyer does not need from this client. */
  waived: z.boolean(),
  /** A quote: nobody can review, hide, replace or delete it. */
  locked: z.boolean(),
  /** Rises with each new file. A review names it, so that it never lands on a file the lawyer has not seen. */
  file_version: z.number(),
  /** How `temporary_url` can be shown; null when it can only be downloaded. */
  preview: z.nullable(z.enum(['pdf', 'image'])),
  /** The reason of a rejection. */
  message: maybe,
  uploaded_at: z.nullable(instant),
  uploaded_by: z.nullable(userReference),
  approved_by: reviewer,
  rejected_by: reviewer,
  /** Filled in the slideshow only; elsewhere ask for one at the moment of use. */
  temporary_url: maybe,
  expires_at_unix_time: z.nullable(z.number()),
});
export type DossierDocument = z.infer<typeof dossierDocument>;
