import type { Client, Lawyer } from '@ontslagportaal/contracts';
import type { Wording } from '../context.ts';
import { storyOf } from '../questions/story.ts';
import { userById } from '../users/find-user.ts';
import { presentPerson } from '../users/present-person.ts';

const line = (...parts: (string | null)[]) => parts.filter(Boolean).join(' ');

export async function presentClient(context: Wording, id: string): Promise<Client> {
  const client = await userById(context, id);
  const { street, house_number, house_number_addition, postcode, city } = client;
  const lines = [line(street, house_number, house_number_addition), line(postcode, city)];
  return {
    ...presentPerson(client),
    address: street && lines.filter(Boolean).join(', '),
    client_questions: await storyOf(context, client),
  };
}

export async function presentLawyer(context: Wording, id: string): Promise<Lawyer> {
  const lawyer = await userById(context, id);
  const questions = await storyOf(context, lawyer);
  return {
    ...presentPerson(lawyer),
    title: lawyer.title ?? context.firm.lawyer.title[context.language],
    quote: lawyer.quote ?? context.firm.lawyer.quote[context.language],
    questions,
    answers: questions.flatMap(({ id, text, answer }) => (answer ? [{ question_id: id, question: text, answer }] : [])),
  };
}
