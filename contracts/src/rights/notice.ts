import { type CalendarDate, endOfMonth } from '../calendar.ts';
import type { EmploymentFacts } from './facts.ts';
import type { NoticeSteps } from './outcome.ts';
import { serviceBetween } from './service.ts';

/** Article 7:672 BW and article 19 WW: the first last day after which WW can start at once. */
export function earliestSafeEnd(
  facts: EmploymentFacts,
  today: CalendarDate,
): { date: CalendarDate; steps: NoticeSteps } {
  const { fixed_term_end, notice_months, pension_age } = facts;
  const counted_from = facts.agreed_on ?? today;
  const service_years = serviceBetween(facts.start_date, counted_from).years;
  const months = notice_months ?? (pension_age ? 1 : Math.min(4, 1 + Math.floor(service_years / 5)));
  const afterNotice = endOfMonth(counted_from, months);
  const steps = { counted_from, service_years, months };
  // A clause that nobody has confirmed is taken to be absent, which gives the later date.
  if (fixed_term_end && (!facts.interim_termination || fixed_term_end < afterNotice))
    return { date: fixed_term_end, steps: { ...steps, basis: 'fixed-term' } };
  const byLaw = pension_age ? 'pension-age' : 'service';
  return { date: afterNotice, steps: { ...steps, basis: notice_months === null ? byLaw : 'contract' } };
}
