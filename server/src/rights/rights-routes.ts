import { calculateRights, dateAt, getRights, saveEmploymentFacts, workOutRights } from '@ontslagportaal/contracts';
import { findDossier } from '../dossiers/reach.ts';
import type { Api } from '../http/api.ts';
import { rightsOf, saveFacts } from './keep-facts.ts';

export function rightsRoutes(api: Api): void {
  api.handle(calculateRights, ({ clock, firm }, { body }) => ({
    data: workOutRights(body, dateAt(clock.now()), firm.transition_payment_caps),
  }));

  api.handle(getRights, async (context, { params }) => ({
    data: await rightsOf(context, (await findDossier(context, params.id)).id),
  }));

  api.handle(saveEmploymentFacts, async (context, { params, body }) => ({
    data: await saveFacts(context, params.id, body),
  }));
}
