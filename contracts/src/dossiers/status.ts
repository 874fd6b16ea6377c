import * as z from 'zod/mini';
import { byId, call, data } from '../call.ts';
import { article } from '../firm/articles.ts';
import { flag } from '../paging.ts';
import { statusOrder, statusSlugs } from './statuses.ts';

export const statusSlug = z.enum(statusSlugs);

const statusObject = z.object({
  slug: statusSlug,
  display_name: z.string(),
  order: z.number(),
  articles: z.array(article),
});

/** The server sends the object; readers also take the bare slug. */
export const status = z.codec(z.union([statusObject, statusSlug]), statusObject, {
  decode: (value) =>
    typeof value === 'string' ? { slug: value, display_name: value, order: statusOrder[value], articles: [] } : value,
  encode: (value) => value,
});
export type Status = z.infer<typeof status>;

const countedStatus = z.extend(statusObject, { cases_count: z.number() });
export type CountedStatus = z.infer<typeof countedStatus>;

/** `closed=1` gives the cases closed without result in place of the others. */
export const dossierFlags = { on_hold: flag, no_cure: flag, closed: flag, unread: flag };

export const listStatuses = call({
  summary: "Every status, with the number of the user's cases in it",
  method: 'GET',
  path: '/api/statuses',
  access: ['client', 'lawyer'],
  response: data(z.array(countedStatus)),
});

export const countDossiersByStatus = call({
  summary: "The lawyer's cases per status, under the list's flags",
  method: 'GET',
  path: '/api/cases/count-by-status',
  access: ['lawyer'],
  query: z.object(dossierFlags),
  response: data(z.array(countedStatus)),
});

const step = z.object({
  slug: statusSlug,
  display_name: z.string(),
  content_incomplete: z.string(),
  content_complete: z.string(),
  order: z.number(),
  is_current: z.boolean(),
  is_complete: z.boolean(),
  articles: z.array(article),
});
export type Step = z.infer<typeof step>;

const stepper = z.object({
  profile_complete: z.boolean(),
  company_details_complete: z.boolean(),
  documents_complete: z.boolean(),
  /** Whether the client has given feedback. */
  feedback: z.boolean(),
  /** The next-step block of the current status; `description_complete` follows feedback. */
  next_step: z.object({ title: z.string(), description: z.string(), description_complete: z.string() }),
  /** Only the steps that lie on this case's way. */
  stepper: z.array(step),
});
export type Stepper = z.infer<typeof stepper>;

export const getStepper = call({
  summary: "A case's step plan",
  method: 'GET',
  path: '/api/cases/:id/status-stepper',
  access: ['client', 'lawyer'],
  params: byId,
  response: data(stepper),
});
