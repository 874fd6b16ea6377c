import * as z from 'zod/mini';
import { call, data } from '../call.ts';

export const article = z.object({
  id: z.string(),
  title: z.string(),
  image: z.nullable(z.string()),
  description: z.string(),
  /** `/artikelen/{id}`, or a page elsewhere. */
  link: z.string(),
  tags: z.array(z.string()),
});
export type Article = z.infer<typeof article>;

export const getArticle = call({
  summary: 'An article with its text',
  method: 'GET',
  path: '/api/articles/:id',
  access: ['client', 'lawyer'],
  params: z.object({ id: z.string() }),
  response: data(
    z.extend(article, {
      sections: z.array(z.object({ heading: z.nullable(z.string()), paragraphs: z.array(z.string()) })),
    }),
  ),
});
