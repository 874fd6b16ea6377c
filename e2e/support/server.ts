import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { inherited, shortLived } from '../../server/src/testing/stack/short-lived.ts';

export const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const typeformSecret = 'secret-of-the-test-form';

// A server lives for one file's tests, too short to win back what optimising its JavaScript costs. All have the same
// flags, or they could not share Node's compile cache.
const nodeFlags = [...shortLived, '--no-opt'];

export function runCli(args: string[], env: Record<string, string> = {}, program = inProject('dist/cli.js')) {
  const command = [...nodeFlags, program, ...args];
  const child = spawn(process.execPath, command, { env: { ...inherited(), ...env } });
  const run = { child, output: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      run.output += text;
    });
  }
  return run;
}

/** Runs the built program to its end. */
export async function outcomeOf(...args: string[]) {
  const run = runCli(args);
  const [code] = await once(run.child, 'close');
  return { code, lines: run.output.trim().split('\n') };
}

/** The built product, started as a firm would start it. */
export class Server {
  url = '';
  /** Settings for the next start. */
  env: Record<string, string> = { TYPEFORM_WEBHOOK_SECRET: typeformSecret };
  demo = true;
  /** More flags for `serve`. */
  flags: string[] = [];
  /** An installed `ontslagportaal`, in place of the checkout's. */
  program?: string;
  readonly dataDir: string;
  #run?: { child: ChildProcess; output: string };

  constructor(dataDir: string) {
    this.dataDir = dataDir;
  }

  get output() {
    return this.#run?.output ?? '';
  }

  get pid() {
    return this.#run?.child.pid;
  }

  /** A restart takes the same port, so that open pages find the server again. */
  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    const args = ['serve', ...(this.demo ? ['--demo'] : []), '--port', port, '--data-dir', this.dataDir];
    const run = runCli([...args, ...this.flags], this.env, this.program);
    this.#run = run;
    this.url = await new Promise<string>((resolve, reject) => {
      run.child.stdout.on('data', () => {
        const address = /http:\/\/localhost:\d+/.exec(run.output);
        if (address) resolve(address[0]);
      });
      run.child.on('close', () => reject(new Error(`The server did not start:\n${run.output}`)));
    });
  }

  async restart(settings: Record<string, string> = {}) {
    Object.assign(this.env, settings);
    await this.stop();
    await this.start();
  }

  /** Gives the exit code. */
  async stop(signal?: NodeJS.Signals) {
    const child = this.#run?.child;
    if (child?.exitCode === null && child.kill(signal)) await once(child, 'close');
    return child?.exitCode;
  }
}
