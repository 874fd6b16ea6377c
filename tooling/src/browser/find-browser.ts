import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function candidates(): string[] {
  const { PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  return [
    chromium.executablePath(),
    ...PATH.split(path.delimiter).flatMap((folder) => commands.map((command) => path.join(folder, command))),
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
