import { notDurable, type Service, startPostgres } from './start-postgres.ts';
import { startSeaweed } from './start-seaweed.ts';

const starters: Record<string, () => Promise<Service>> = {
  TEST_S3_URL: startSeaweed,
  TEST_DATABASE_URL: () => startPostgres({ ...notDurable, max_connections: '300', autovacuum: 'off' }),
};

/** Starts the services that the environment does not name yet, and names them there. Gives the way to stop them. */
export default async function startStack(): Promise<() => Promise<void>> {
  const started: Service[] = [];
  const stop = async () => void (await Promise.all(started.map((service) => service.stop())));
  const results = await Promise.allSettled(
    Object.entries(starters).map(async ([variable, start]) => {
      if (process.env[variable]) return;
      const service = await start();
      started.push(service);
      process.env[variable] = service.url;
      process.env[`${variable}_IS_THROWAWAY`] = 'true';
    }),
  );
  const faults = results.flatMap((result) => (result.status === 'rejected' ? [result.reason.message] : []));
  if (faults.length === 0) return stop;
  await stop();
  throw new Error(faults.join('\n'));
}
