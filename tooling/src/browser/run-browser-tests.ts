import { runBin } from '../run.ts';
import { inWorkspace } from '../workspace.ts';

export function runBrowserTests(browser: string, args: readonly string[] = []): Promise<number> {
  process.env.CHROME_PATH = browser;
  return runBin('@playwright/test', ['test', ...args], inWorkspace('e2e'));
}
