import * as z from 'zod/mini';
import { byId, call, data, instant } from '../call.ts';
import { dossier } from '../dossiers/dossier.ts';

export const bookingObstacles = ['no-lawyer', 'closed', 'finished', 'begun'] as const;
export type BookingObstacle = (typeof bookingObstacles)[number];

export const listSlots = call({
  summary: "The free half-hours of the case's lawyer in the next four weeks",
  method: 'GET',
  path: '/api/cases/:id/slots',
  access: ['client'],
  params: byId,
  response: data(
    z.object({
      slots: z.array(instant),
      /** Why the client can neither book nor move. */
      obstacle: z.nullable(z.enum(bookingObstacles)),
    }),
  ),
});

export const bookAppointment = call({
  summary: 'Book the first conversation, or move it; 409 when the half-hour is not free',
  method: 'POST',
  path: '/api/cases/:id/appointment',
  access: ['client'],
  params: byId,
  body: z.object({ start: z.iso.datetime({ offset: true }) }),
  response: data(dossier),
});

export const cancelAppointment = call({
  summary: 'Cancel the first conversation before it begins',
  method: 'DELETE',
  path: '/api/cases/:id/appointment',
  access: ['client'],
  params: byId,
});

export const downloadAppointment = call({
  summary: 'The first conversation as a calendar file',
  method: 'GET',
  path: '/api/cases/:id/appointment.ics',
  access: ['client', 'lawyer'],
  params: byId,
  response: 'file',
});
