import assert from 'node:assert';
import { cpSync } from 'node:fs';
import { mkdtemp, readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import PostalMime from 'postal-mime';
import { createDatabase, seededDatabase } from './create-database.ts';
import { retry } from './retry.ts';
import { Server } from './server.ts';

/** A running demo, with the ways in that a test needs beside the screens: its mail and its API. */
export class Portal extends Server {
  #taken = new Set<string>();
  #tokens = new Map<string, string>();
  #browserTokens = new Map<string, string>();

  /** A copy of the demo that was seeded for this run. If it is on PostgreSQL, `env.DATABASE_URL` leads there. */
  static async fromTemplate(settings: Record<string, string> = {}) {
    const portal = await Portal.#inNewFolder(settings);
    cpSync(process.env.DEMO_TEMPLATE as string, portal.dataDir, { recursive: true });
    const postgres = process.env.DEMO_POSTGRES;
    if (postgres) portal.env.DATABASE_URL = await createDatabase(postgres, { template: seededDatabase });
    await portal.start();
    return portal;
  }

  /** A demo's very first start, as in the README: it creates an embedded database and seeds it. */
  static async fromScratch(settings: Record<string, string> = {}) {
    const portal = await Portal.#inNewFolder(settings);
    await portal.start();
    return portal;
  }

  static async #inNewFolder(settings: Record<string, string>) {
    const portal = new Portal(await mkdtemp(join(dirname(process.env.DEMO_TEMPLATE as string), 'copy-')));
    Object.assign(portal.env, settings);
    return portal;
  }

  /** Waits for a mail that no earlier call has returned. */
  async takeMail(to: string, subject: RegExp) {
    const folder = join(this.dataDir, 'mail');
    const find = async () => {
      const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
      for (const name of names
        .filter((name) => !this.#taken.has(name))
        .sort()
        .reverse()) {
        const mail = await PostalMime.parse(await readFile(join(folder, name)));
        if (mail.to?.[0]?.address === to && subject.test(mail.subject ?? '')) return { name, mail };
      }
      throw new Error(`No mail to ${to} about ${subject}`);
    };
    const { name, mail } = await retry(find);
    this.#taken.add(name);
    return mail;
  }

  async takeCode(to: string) {
    return /\d{6}/.exec((await this.takeMail(to, /\d{6}/)).subject ?? '')?.[0] as string;
  }

  async request(token: string | undefined, method: string, path: string, body?: object) {
    const json = body && !(body instanceof FormData);
    const response = await fetch(this.url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(json && { 'content-type': 'application/json' }),
      },
      body: json ? JSON.stringify(body) : (body as FormData | undefined),
    });
    const text = await response.text();
    assert(response.ok, `${method} ${path}: ${response.status} ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  async newToken(email: string): Promise<string> {
    await this.request(undefined, 'POST', '/api/code', { email });
    return (await this.request(undefined, 'POST', '/api/token', { email, code: await this.takeCode(email) })).token;
  }

  /** What a browser stores after that user has signed in. Their token is used again until it is revoked. */
  async sessionOf(email: string) {
    const last = this.#browserTokens.get(email);
    const valid = last && (await fetch(`${this.url}/api/user`, { headers: { authorization: `Bearer ${last}` } })).ok;
    const token = valid ? last : await this.newToken(email);
    this.#browserTokens.set(email, token);
    const { id, name, infix, last_name, avatar, roles, permissions } = (await this.request(token, 'GET', '/api/user'))
      .data;
    return { settings: {}, user: { id, name, infix, last_name, avatar, roles, permissions }, auth: { token } };
  }

  /** A call as that user, with a token that no browser holds. */
  async call(email: string, method: string, path: string, body?: object) {
    const token = this.#tokens.get(email) ?? (await this.newToken(email));
    this.#tokens.set(email, token);
    return this.request(token, method, path, body);
  }

  async dossierOf(email: string) {
    return (await this.call(email, 'GET', '/api/cases/mine')).data;
  }
}
