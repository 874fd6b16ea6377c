import { chooseOffer, signQuote } from '@ontslagportaal/contracts';
import { presentDossier } from '../dossiers/present-dossier.ts';
import type { Api } from '../http/api.ts';
import { pickPackage } from './pick-package.ts';
import { recordSignature } from './record-signature.ts';

export function offerRoutes(api: Api): void {
  api.handle(chooseOffer, async (context, { params, body }) => ({
    data: await presentDossier(context, await pickPackage(context, params.id, body)),
  }));

  api.handle(signQuote, async (context, { params, body }) => ({
    data: await presentDossier(context, await recordSignature(context, params.id, body)),
  }));
}
