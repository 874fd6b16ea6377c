import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CreateBucketCommand } from '@aws-sdk/client-s3';
import { s3Client, s3FileStore } from '../../platform/files/s3-file-store.ts';
import { folderWith, freePorts, startProgram } from './programs.ts';
import { s3At } from './scratch.ts';
import type { Service } from './start-postgres.ts';

/** A throwaway S3 server on loopback. Its address has the form of TEST_S3_URL. */
export async function startSeaweed(): Promise<Service> {
  const programs = folderWith('weed', process.env.SEAWEEDFS_BIN, ['/opt/seaweedfs/bin']);
  if (!programs)
    throw new Error(
      'SeaweedFS was not found. Install it (micromamba create -p /opt/seaweedfs -c conda-forge seaweedfs), set SEAWEEDFS_BIN to the folder with weed, or set TEST_S3_URL.',
    );
  const directory = await mkdtemp(join(tmpdir(), 'ontslagportaal-s3-'));
  const credentials = { accessKey: 'test', secretKey: randomUUID() };
  const identities = [{ name: 'test', credentials: [credentials], actions: ['Admin', 'Read', 'Write', 'List'] }];
  await writeFile(join(directory, 's3.json'), JSON.stringify({ identities }));

  const listeners = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(listeners.length);
  const flags = {
    ...Object.fromEntries(listeners.map((name, index) => [name, ports[index]])),
    dir: directory,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 1024,
    'volume.max': 50,
    'volume.minFreeSpace': '100MiB',
    'filer.localSocket': join(directory, 'filer.sock'),
    s3: true,
    's3.ip.bind': '127.0.0.1',
    's3.port.iceberg': 0,
    's3.localSocket': join(directory, 's3.sock'),
    's3.config': 's3.json',
  };
  const args = ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  const server = startProgram(join(programs, 'weed'), args, {
    cwd: directory,
    // GOGC trades memory for processor time.
    env: { HOME: directory, TMPDIR: directory, GOGC: '400' },
  });

  const url = `http://${credentials.accessKey}:${credentials.secretKey}@127.0.0.1:${ports[0]}/portal`;
  const s3 = s3At(url);
  await server.until(() => s3Client(s3).send(new CreateBucketCommand({ Bucket: s3.bucket })));
  // It takes requests before it has a volume to write to.
  await server.until(() =>
    s3FileStore(s3, 10_000)
      .put('ready', Buffer.from('ready'))
      .then(() => true),
  );
  return {
    url,
    async stop() {
      await server.stop('SIGKILL');
      await rm(directory, { recursive: true, force: true });
    },
  };
}
