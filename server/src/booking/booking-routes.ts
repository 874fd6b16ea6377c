import { Readable } from 'node:stream';
import { bookAppointment, cancelAppointment, downloadAppointment, listSlots } from '@ontslagportaal/contracts';
import { presentDossier } from '../dossiers/present-dossier.ts';
import { findDossier } from '../dossiers/reach.ts';
import { found } from '../errors.ts';
import type { Api } from '../http/api.ts';
import { spanOf } from './agenda.ts';
import { book, cancel, freeSlots, obstacleTo } from './book.ts';
import { calendarFile } from './calendar-file.ts';

export function bookingRoutes(api: Api): void {
  api.handle(listSlots, async (context, { params }) => {
    const dossier = await findDossier(context, params.id);
    const slots = (await freeSlots(context, dossier)).map((start) => start.toISOString());
    return { data: { slots, obstacle: obstacleTo(context, dossier) } };
  });

  api.handle(bookAppointment, async (context, { params, body }) => ({
    data: await presentDossier(context, await book(context, params.id, new Date(body.start))),
  }));

  api.handle(cancelAppointment, (context, { params }) => cancel(context, params.id));

  api.handle(downloadAppointment, async (context, { params }) => {
    const dossier = await findDossier(context, params.id);
    const occasion = { dossier, span: found(spanOf(dossier)), reader: context.user, language: context.language };
    const file = await calendarFile(context, occasion);
    return { ...file, content: Readable.from([Buffer.from(file.content)]), disposition: 'attachment' as const };
  });
}
