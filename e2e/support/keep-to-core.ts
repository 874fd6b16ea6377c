import { spawnSync } from 'node:child_process';

/**
 * Keeps this process, and all that it starts from now on, on one core. A test, its browser and its server mostly wait
 * for each other, and waking another core for each message is costly. It pays only where other work fills the rest of
 * the machine, so ONE_CORE_EACH has to ask for it. Without Linux's `taskset`, or without that core, nothing changes.
 */
export function keepToCore(core: number) {
  if (!process.env.ONE_CORE_EACH) return;
  spawnSync('taskset', ['--all-tasks', '--cpu-list', '--pid', `${core}`, `${process.pid}`]);
}
