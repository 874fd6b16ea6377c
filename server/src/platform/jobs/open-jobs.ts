import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Connection, Database } from '../database/database.ts';
import { preparedStatements } from '../database/prepared.ts';
import { transact } from '../database/transact.ts';
import type { Services } from '../services.ts';
import { JobFailure } from './job-failure.ts';
import type { Job, Jobs } from './jobs.ts';
import { recordFailure } from './record-failure.ts';
import { failedJobs } from './tables.ts';
import { startWorker, type Worker } from './worker.ts';

// Sixteen retries with a doubling wait span about three days.
export const retries = { retryLimit: 16, retryDelay: 2, retryBackoff: true, expireInSeconds: 180 } as const;

/** How soon a retry, or a job that another process left, is noticed. */
const pollMilliseconds = 2000;

/**
 * One light query, where asking each queue for its next job takes a heavy one for each. Each queue is a table, so
 * planning it takes far longer than running it. The names are behind a select, or it would still be planned each time.
 */
const dueQueues = preparedStatements((db) =>
  db
    .select({ name: sql<string>`name` })
    .from(sql`unnest((select ${sql.placeholder('names')}::text[])) as queue(name)`)
    .where(
      sql`exists (select from pgboss.job where job.name = queue.name and state < 'active' and start_after < now())`,
    ),
);

export async function openJobs(connection: Connection, definitions: readonly Job[], log: Logger): Promise<Jobs> {
  const boss = new PgBoss({ db: connection, maintenanceIntervalSeconds: 30 });
  boss.on('error', (err) => log.error({ err }, 'The job queue failed'));
  // Each queue is a table, and processes that create them at the same moment deadlock.
  await connection.changeSchema(async () => {
    await boss.start();
    for (const { name } of definitions) await boss.createQueue(name);
  });
  const workers = new Map<string, Worker>();
  let poll: NodeJS.Timeout | undefined;

  async function dueJobs() {
    const due = await dueQueues(connection.db, 'due queues').execute({
      names: `{${definitions.map(({ name }) => name)}}`,
    });
    return definitions.filter((job) => due.some(({ name }) => name === job.name));
  }

  async function wakeWorkers() {
    for (const { name } of await dueJobs()) workers.get(name)?.wake();
    return false;
  }

  /** pg-boss takes a failed query for an empty queue. */
  async function fetchBatch({ name, concurrency = 1 }: Job) {
    let query: Promise<{ rows: unknown[] }> | undefined;
    const db: PgBoss.Db = {
      executeSql(text, values) {
        query = connection.executeSql(text, values);
        return query;
      },
    };
    const batch = await boss.fetch<object>(name, { batchSize: concurrency, includeMetadata: true, db });
    await query;
    return batch;
  }

  async function runOne(services: Services, job: Job, { id, data, retryCount, retryLimit }: PgBoss.JobWithMetadata) {
    try {
      await job.run(services, data);
    } catch (err) {
      log.error({ err, job: job.name, id }, 'A job failed');
      const reported = err instanceof JobFailure ? err : undefined;
      if (reported && (reported.permanent || retryCount >= retryLimit)) {
        await transact(services, async (tx) => {
          // The job is gone if its case was erased while it ran, and then nothing of it may stay.
          const present = await tx.db
            .select({ id: sql`id` })
            .from(sql`pgboss.job`)
            .where(sql`name = ${job.name} and id = ${id}`)
            .for('update');
          if (present.length > 0) await recordFailure(tx, job.name, data, reported.failure);
        });
      }
      if (!reported?.permanent) return boss.fail(job.name, id);
    }
    // Deleted rather than archived, so that nothing about a person stays behind in the queue.
    return boss.deleteJob(job.name, id);
  }

  async function runBatch(services: Services, job: Job) {
    const batch = await fetchBatch(job);
    // All are waited for, or the next batch would run beside what is left of this one.
    const outcomes = await Promise.allSettled(batch.map((entry) => runOne(services, job, entry)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return batch.length > 0;
  }

  return {
    async enqueue(tx, job, data, { urgent = false, delaySeconds = -1 } = {}) {
      // A job is due once its start lies in the past, and PGlite's clock may not have ticked since the insert.
      const options = {
        ...retries,
        startAfter: `${delaySeconds} second`,
        priority: urgent ? 1 : 0,
        db: asJobConnection(tx.db),
      };
      if (!(await boss.send(job.name, data, options))) throw new Error(`The job ${job.name} is not registered`);
      tx.afterCommit(() => workers.get(job.name)?.wake());
    },

    // pg-boss cannot find a job by its data.
    async forget({ db }, ids) {
      for (const table of [sql`pgboss.job`, sql`pgboss.archive`, failedJobs])
        await db.execute(sql`delete from ${table} where data::text ~ ${ids.join('|')}`);
    },

    async start(services) {
      for (const job of definitions) {
        if (job.schedule) await boss.schedule(job.name, job.schedule);
        workers.set(
          job.name,
          startWorker(() => runBatch(services, job), log),
        );
      }
      const poller = startWorker(wakeWorkers, log);
      workers.set('poller', poller);
      poll = setInterval(poller.wake, pollMilliseconds);
    },

    async drain(services) {
      for (let busy = true; busy; ) {
        busy = false;
        for (const job of await dueJobs()) if (await runBatch(services, job)) busy = true;
      }
    },

    async stop() {
      clearInterval(poll);
      await Promise.all([...workers.values()].map((worker) => worker.stop()));
      await boss.stop({ graceful: false });
    },
  };
}

/** Lets pg-boss send its own SQL through a Drizzle transaction, on either driver. */
function asJobConnection(db: Database): PgBoss.Db {
  return {
    executeSql: (text, params) =>
      db._.session
        .prepareQuery<{ execute: { rows: unknown[] }; all: unknown; values: unknown }>(
          { sql: text, params },
          undefined,
          undefined,
          false,
        )
        .execute(),
  };
}
