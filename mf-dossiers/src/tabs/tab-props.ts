import type { Dossier } from '@ontslagportaal/contracts';

export interface TabProps {
  readonly dossier: Dossier;
}
