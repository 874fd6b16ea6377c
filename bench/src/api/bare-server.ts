// The baseline for throughput: Fastify and pg with their defaults, one indexed query, and a body that lies ready.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const body: unknown = JSON.parse(process.env.BODY ?? '');

const app = Fastify().get<{ Params: { id: string } }>('/api/cases/:id', async ({ params }) => {
  const { rowCount } = await pool.query('select * from dossiers where id = $1', [params.id]);
  if (rowCount !== 1) throw new Error('No such case');
  return body;
});
console.log(`The bare route is ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
