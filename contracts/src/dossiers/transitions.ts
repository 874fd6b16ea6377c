import type { OfferSlug } from '../offers/offer-slugs.ts';
import { type StatusSlug, statusesBetween } from './statuses.ts';

export type StatusEvent =
  | 'wrap-up-cold'
  | 'wrap-up-callback'
  | 'wrap-up-direct-offer'
  | 'request-deleted'
  | 'became-complete'
  | 'offer-chosen'
  | 'quote-stored'
  | 'signed-incomplete'
  | 'signed-complete'
  | 'signed-other-offer'
  | 'dropdown'
  | 'finalized'
  | 'reactivated'
  | 'invoiced';

export interface Transition {
  readonly event: StatusEvent;
  readonly from: readonly StatusSlug[];
  readonly to: StatusSlug;
  /** The move does not exist for a case with this offer. */
  readonly unlessOffer?: OfferSlug;
}

const open = statusesBetween(1, 2);

/** Every move a case can make. It starts as `vso-check` when it opens a VSO request, else as `lead`. */
export const transitions: readonly Transition[] = [
  { event: 'wrap-up-cold', from: ['vso-check'], to: 'lead' },
  { event: 'request-deleted', from: ['vso-check'], to: 'lead' },
  { event: 'wrap-up-callback', from: ['vso-check'], to: 'warm-lead' },
  { event: 'became-complete', from: ['lead', 'warm-lead'], to: 'almost-client' },
  { event: 'wrap-up-direct-offer', from: open, to: 'offer-chosen' },
  { event: 'offer-chosen', from: [...open, 'offer-chosen', 'proposal'], to: 'offer-chosen' },
  { event: 'quote-stored', from: ['offer-chosen'], to: 'proposal' },
  { event: 'signed-incomplete', from: ['proposal'], to: 'incomplete-case-file' },
  { event: 'signed-complete', from: ['proposal'], to: 'reviewing-documents' },
  { event: 'became-complete', from: ['incomplete-case-file'], to: 'reviewing-documents' },
  // Only when the dropdown of the newly signed offer lacks the current status.
  { event: 'signed-other-offer', from: ['negotiation-phase', 'check'], to: 'reviewing-documents' },
  { event: 'dropdown', from: statusesBetween(7, 9), to: 'reviewing-documents' },
  { event: 'dropdown', from: statusesBetween(6, 9), to: 'negotiation-phase', unlessOffer: 'start' },
  { event: 'dropdown', from: statusesBetween(6, 9), to: 'check', unlessOffer: 'complete' },
  { event: 'dropdown', from: statusesBetween(6, 8), to: 'ready-for-signing' },
  { event: 'finalized', from: statusesBetween(5, 9), to: 'ready-for-invoicing' },
  { event: 'reactivated', from: ['ready-for-invoicing'], to: 'ready-for-signing' },
  { event: 'invoiced', from: ['ready-for-invoicing'], to: 'completed' },
];

/** Where an event can take a case: nowhere when the table forbids it, several places for the dropdown. */
export function nextStatuses(event: StatusEvent, from: StatusSlug, offer?: OfferSlug | null): StatusSlug[] {
  return transitions
    .filter((move) => move.event === event && move.from.includes(from) && !(offer && move.unlessOffer === offer))
    .map((move) => move.to);
}

/** The entries of the lawyer's dropdown. It is disabled while the case's status is not among them. */
export function dropdownStatuses(offer?: OfferSlug | null): StatusSlug[] {
  return transitions
    .filter((move) => move.event === 'dropdown' && !(offer && move.unlessOffer === offer))
    .map((move) => move.to);
}
