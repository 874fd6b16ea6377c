import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import path from 'node:path';
import { root } from './workspace.ts';

/** Runs a program with the terminal attached and gives its exit code. */
export async function run(program: string, args: readonly string[], cwd: string = root): Promise<number> {
  const child = spawn(program, args, { cwd, stdio: 'inherit' });
  const [code] = await once(child, 'exit');
  return code ?? 1;
}

/** Runs a dependency's command with this Node, which needs no shell on any system. */
export function runBin(dependency: string, args: readonly string[], cwd: string = root): Promise<number> {
  const fromHere = createRequire(path.join(cwd, 'package.json'));
  const { bin } = fromHere(`${dependency}/package.json`) as { bin: string | Record<string, string> };
  const script = typeof bin === 'string' ? bin : (Object.values(bin)[0] ?? '');
  const folder = path.dirname(fromHere.resolve(`${dependency}/package.json`));
  return run(process.execPath, [path.join(folder, script), ...args], cwd);
}

/** Ends the command when a step has failed; the step has said why. */
export function exitOnFailure(code: number): void {
  if (code !== 0) process.exit(code);
}

export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}
