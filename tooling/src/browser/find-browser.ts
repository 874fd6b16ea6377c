import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

/** The first is Debian's build without a browser's own interface, which needs half the processor time. */
const commands = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

function candidates(): string[] {
  const { PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  return [
    ...commands.flatMap((command) => PATH.split(path.delimiter).map((folder) => path.join(folder, command))),
    chromium.executablePath(),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => path.join(folder, 'Google/Chrome/Application/chrome.exe')),
  ];
}

/** A download can lack its libraries, and Ubuntu's `chromium-browser` can be a stub. On Windows, asking opens a window. */
function starts(program: string): boolean {
  return process.platform === 'win32' || spawnSync(program, ['--version'], { timeout: 30_000 }).status === 0;
}

/** The path of a working Chromium or Chrome on this machine. */
export function findBrowser(): string | undefined {
  return candidates().find((program) => existsSync(program) && starts(program));
}
