import { extname } from 'node:path/posix';
import type { FastifyRequest } from 'fastify';
import { acceptedValues } from '../http/accepted-values.ts';

const encodings = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

const contentTypes = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.mjs', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json; charset=utf-8'],
  ['.map', 'application/json; charset=utf-8'],
  ['.webmanifest', 'application/manifest+json'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.wasm', 'application/wasm'],
  ['.pdf', 'application/pdf'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
  ['.ico', 'image/x-icon'],
  ['.woff2', 'font/woff2'],
  ['.woff', 'font/woff'],
  ['.ttf', 'font/ttf'],
]);

/** A file's path and those of its precompressed copies. */
export function variantPaths(path: string): string[] {
  return [path, ...encodings.map(({ suffix }) => path + suffix)];
}

/** The smallest copy of a file that the browser can read, with the headers that describe it. */
export function chooseVariant<File>(
  request: FastifyRequest,
  path: string,
  variants: ReadonlyMap<string, File>,
): { file: File | undefined; headers: Record<string, string> } {
  const accepted = acceptedValues(request.headers['accept-encoding']);
  const encoding = encodings.find(({ name, suffix }) => accepted.includes(name) && variants.has(path + suffix));
  return {
    file: variants.get(path + (encoding?.suffix ?? '')),
    headers: {
      'content-type': contentTypes.get(extname(path)) ?? 'application/octet-stream',
      vary: 'Accept-Encoding',
      ...(encoding && { 'content-encoding': encoding.name }),
    },
  };
}
