import { ensureBrowser } from '../browser/ensure-browser.ts';
import { runBrowserTests } from '../browser/run-browser-tests.ts';
import { buildStale } from '../build-stale.ts';
import { exitOnFailure } from '../run.ts';

const browser = await ensureBrowser();
await buildStale();
exitOnFailure(await runBrowserTests(browser, process.argv.slice(2)));
