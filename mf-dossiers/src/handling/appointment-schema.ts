import { required, shortText, timeOfDay, toInstant } from '@ontslagportaal/contracts';
import * as z from 'zod/mini';

/** A date with a start and end time in Amsterdam, which becomes the two instants that the server keeps. */
export const appointmentSchema = z.pipe(
  z.object({ date: required(shortText), start: required(timeOfDay), end: required(timeOfDay) }),
  z.transform((input, { issues }) => {
    const { date, start, end } = input;
    const refuse = (field: string, message: string) => issues.push({ code: 'custom', input, path: [field], message });
    const [from, until] = [toInstant(date, start), toInstant(date, end)];
    if (!toInstant(date, '12:00')) refuse('date', 'validation.invalid');
    else if (!from || !until) refuse(from ? 'end' : 'start', 'validation.time');
    else if (until <= from) refuse('end', 'validation.endBeforeStart');
    return { appointment_start_time: from, appointment_end_time: until };
  }),
);
