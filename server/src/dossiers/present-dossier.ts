import type { Dossier } from '@ontslagportaal/contracts';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { ReaderContext } from '../context.ts';
import { documentsOf } from '../documents/present-documents.ts';
import { messages } from '../messages/tables.ts';
import { unreadBy } from '../messages/unread.ts';
import { quotes } from '../offers/tables.ts';
import { erasureDate } from '../retention/erasure-date.ts';
import { contactPersonsOf } from './contact-persons.ts';
import { presentClient, presentLawyer } from './present-people.ts';
import { isoOrNull, presentOffer, presentSummary } from './present-summary.ts';
import type { DossierRow } from './tables.ts';

/** A whole case, as far as this user may see it. */
export async function presentDossier(context: ReaderContext, dossier: DossierRow): Promise<Dossier> {
  const client = await presentClient(context, dossier.client_id);
  const documents = await documentsOf(context, dossier.id);
  const pending = documents.filter(({ status }) => status === 'Uploaded').length;
  const unread = await context.db.$count(messages, unreadBy(context.user, dossier.id));
  const { sales_summary: summary, lead_type } = dossier;
  return {
    ...dossier,
    ...presentSummary(context, dossier, client, { pending, unread }),
    client,
    documents,
    lawyers: dossier.lawyer_id ? [await presentLawyer(context, dossier.lawyer_id)] : [],
    contact_persons: await contactPersonsOf(context, dossier),
    quote: await newestQuote(context, dossier),
    erase_at: isoOrNull(erasureDate(dossier, context.clock.now())),
    ...(context.user.role === 'lawyer' && { sales: summary && lead_type ? { summary, lead_type } : null }),
  };
}

async function newestQuote(context: ReaderContext, dossier: DossierRow): Promise<Dossier['quote']> {
  const [quote] = await context.db
    .select()
    .from(quotes)
    .where(and(eq(quotes.dossier_id, dossier.id), isNotNull(quotes.issued_at)))
    .orderBy(sql`${desc(quotes.signed_at)} nulls first`)
    .limit(1);
  if (!quote?.document_id || !quote.sha256 || !quote.issued_at) return null;
  return {
    document_id: quote.document_id,
    sha256: quote.sha256,
    offer: presentOffer(context, quote.offer, quote.variant),
    issued_at: quote.issued_at.toISOString(),
    signed_at: isoOrNull(quote.signed_at),
    signed_name: quote.signed_name,
  };
}
