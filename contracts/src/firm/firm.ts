import * as z from 'zod/mini';
import { call, data } from '../call.ts';

export const firm = z.object({
  product_name: z.string(),
  name: z.string(),
  /** Null for the portal's own mark. */
  logo: z.nullable(z.string()),
  address: z.object({ street: z.string(), postcode: z.string(), city: z.string() }),
  email: z.string(),
  phone_number: z.string(),
  links: z.object({
    terms: z.string(),
    disclaimer: z.string(),
    privacy: z.string(),
    tools: z.string(),
    review: z.string(),
    sales_script: z.string(),
  }),
  /** Only in a demo: who can sign in, and where the codes arrive. */
  demo: z.nullable(
    z.object({
      mailbox: z.string(),
      accounts: z.array(z.object({ email: z.string(), description: z.string() })),
    }),
  ),
});
export type Firm = z.infer<typeof firm>;

export const getFirm = call({
  summary: "The firm's name, contact details and links",
  method: 'GET',
  path: '/api/firm',
  access: 'public',
  response: data(firm),
});
