import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { statusGroups } from '@ontslagportaal/contracts';

/** As the lawyer's dashboard asks for it. */
export const listPath: string = `/api/cases?sort=client_name&dir=asc&page=1&statuses=${statusGroups.active.join('%2C')}`;

const agent = new Agent({ keepAlive: true });

/** The body of a successful answer. Not `fetch`, whose own cost would hide a difference between two servers. */
export function call(url: string, token: string, method = 'GET', body?: object): Promise<string> {
  const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
  return new Promise((resolve, reject) => {
    request(url, { agent, method, headers }, (response) => {
      const { statusCode = 0 } = response;
      text(response).then(
        (answer) =>
          statusCode < 300 ? resolve(answer) : reject(new Error(`${method} ${url}: ${statusCode} ${answer}`)),
        reject,
      );
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/** Goes round a list. */
export function nth<Item>(items: readonly Item[], number: number): Item {
  return items[number % items.length] as Item;
}
