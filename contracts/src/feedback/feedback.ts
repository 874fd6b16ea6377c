import * as z from 'zod/mini';
import { byId, call, data, instant } from '../call.ts';
import { longText, required } from '../fields/text.ts';
import { paged, pageQuery } from '../paging.ts';

export const feedback = z.object({
  id: z.string(),
  user: z.object({ full_name: z.string(), email: z.string() }),
  case: z.object({ id: z.string() }),
  text: z.string(),
  read_by_lawyer: z.boolean(),
  last_updated_at: instant,
  created_at: instant,
});
export type Feedback = z.infer<typeof feedback>;

export const giveFeedback = call({
  summary: "Give feedback on the case's lawyer; a second time replaces the first",
  method: 'POST',
  path: '/api/cases/:id/lawyers/:lawyerId/feedback',
  access: ['client'],
  params: z.extend(byId, { lawyerId: z.uuid() }),
  body: z.object({ text: required(longText, 'validation.feedbackRequired') }),
  response: data(feedback),
});

export const listFeedback = call({
  summary: 'Received feedback, newest first',
  method: 'GET',
  path: '/api/feedbacks/received',
  access: ['lawyer'],
  query: z.object(pageQuery),
  response: paged(feedback),
});

export const getLatestFeedback = call({
  summary: 'The newest received feedback',
  method: 'GET',
  path: '/api/feedbacks/latest',
  access: ['lawyer'],
  response: data(z.nullable(feedback)),
});

export const markFeedbackRead = call({
  summary: 'Mark feedback as read',
  method: 'POST',
  path: '/api/feedbacks/:id/mark-as-read',
  access: ['lawyer'],
  params: byId,
  response: data(feedback),
});
