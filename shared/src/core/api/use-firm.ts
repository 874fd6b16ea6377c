import type { Firm } from '@ontslagportaal/contracts';
import { type Context, createContext, use } from 'react';

export const FirmContext: Context<Firm | undefined> = createContext<Firm | undefined>(undefined);

/** The firm's name, contact details and links. The shell has them before it shows any page. */
export function useFirm(): Firm {
  const firm = use(FirmContext);
  if (!firm) throw new Error('useFirm needs the shell around it.');
  return firm;
}
