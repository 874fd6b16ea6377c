import { lt } from 'drizzle-orm';
import { ago, day } from '../clock.ts';
import type { Services } from '../services.ts';
import { attemptMemory } from './attempts.ts';
import { browserMemory } from './known-browsers.ts';
import { codes, failedAttempts, knownBrowsers, tokens } from './tables.ts';

export async function forgetExpired({ db, clock }: Services): Promise<void> {
  await db.delete(tokens).where(lt(tokens.expires_at, clock.now()));
  await db.delete(codes).where(lt(codes.issued_at, ago(clock, day)));
  await db.delete(failedAttempts).where(lt(failedAttempts.last_at, ago(clock, attemptMemory)));
  await db.delete(knownBrowsers).where(lt(knownBrowsers.last_seen_at, ago(clock, browserMemory)));
}
