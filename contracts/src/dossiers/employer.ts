import * as z from 'zod/mini';
import { byId, call, data } from '../call.ts';
import { houseNumber, phoneNumber, postcode } from '../fields/address.ts';
import { emailOrEmpty } from '../fields/email.ts';
import { orNull, required, shortText, text } from '../fields/text.ts';
import { limits } from '../limits.ts';
import { dossier } from './dossier.ts';
import { contactPerson } from './people.ts';

/** What a client fills in under "Over jouw werkgever". */
export const employerData = z.object({
  company_name: orNull(text(limits.name, 'validation.companyNameLength')),
  company_street: orNull(shortText),
  company_house_number: houseNumber,
  company_postcode: postcode,
  company_city: required(shortText),
  contact_email: required(emailOrEmpty),
  contact_phone_number: phoneNumber,
});

export const updateEmployer = call({
  summary: "Change the given fields of a case's employer",
  method: 'PATCH',
  path: '/api/cases/:id',
  access: ['client', 'lawyer'],
  params: byId,
  body: z.partial(employerData),
  response: data(dossier),
});

const optionalText = z.optional(orNull(shortText));

export const enteredContactPerson = z.object({
  first_name: required(shortText),
  infix: optionalText,
  last_name: required(shortText),
  job_title: optionalText,
  email: z.optional(orNull(emailOrEmpty)),
  phone_number: optionalText,
});

export const listContactPersons = call({
  summary: "The employer's contact persons",
  method: 'GET',
  path: '/api/cases/:id/contact-persons',
  access: ['client', 'lawyer'],
  params: byId,
  response: data(z.array(contactPerson)),
});

export const saveContactPersons = call({
  summary: 'Replace the list of contact persons',
  method: 'POST',
  path: '/api/cases/:id/contact-persons',
  access: ['client', 'lawyer'],
  params: byId,
  body: z.object({ contact_persons: z.array(enteredContactPerson).check(z.maxLength(limits.contactPersons)) }),
  response: data(z.array(contactPerson)),
});
