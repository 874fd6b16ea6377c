import * as z from 'zod/mini';
import { byId, call, instant } from '../call.ts';
import { paged, pageQuery } from '../paging.ts';

const timelineEntry = z.object({
  /** `case`, `status`, `details`, `document`, `approved`, `rejected`, `quote`, `message`, `appointment` or `note`. */
  topic: z.string(),
  text: z.string(),
  /** Null when the portal itself acted. */
  actor: z.nullable(z.object({ id: z.string(), full_name: z.string() })),
  at: instant,
});
export type TimelineEntry = z.infer<typeof timelineEntry>;

export const listTimeline = call({
  summary: 'What has happened in a case, newest first, as far as the reader may know',
  method: 'GET',
  path: '/api/cases/:id/timeline',
  access: ['client', 'lawyer'],
  params: byId,
  query: z.object(pageQuery),
  response: paged(timelineEntry),
});
