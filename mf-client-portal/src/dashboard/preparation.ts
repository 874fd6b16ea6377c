import type { Stepper } from '@ontslagportaal/contracts';

type Progress = Pick<Stepper, 'profile_complete' | 'company_details_complete' | 'documents_complete'>;

export interface Preparation {
  /** Also the name of its page in `paths`. */
  readonly part: 'personalData' | 'employerData' | 'documents';
  readonly done: boolean;
  /** Open once every earlier part is done. */
  readonly open: boolean;
}

/** The three parts that make a case complete, in the order in which a client does them. */
export function preparations(progress: Progress): Preparation[] {
  const parts = [
    { part: 'personalData', done: progress.profile_complete },
    { part: 'employerData', done: progress.company_details_complete },
    { part: 'documents', done: progress.documents_complete },
  ] as const;
  return parts.map((part, index) => ({ ...part, open: parts.slice(0, index).every(({ done }) => done) }));
}
