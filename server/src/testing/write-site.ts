import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { RemoteManifest, RemoteRoute, ShellManifest } from '@ontslagportaal/contracts';

const routes: Record<string, [path: string, permissions: RemoteRoute['permissions']][]> = {
  'mf-auth': [['/login', 'public']],
  'mf-dossiers': [
    ['/dossiers/:id/*', ['view-files']],
    ['/dossiers', ['view-files']],
  ],
  'mf-vso-intake': [['/aanvragen', ['view-files']]],
};

/** A small stand-in for the builds of the shell and three remotes. Another `edition` is an upgrade. */
export async function writeSite(directory: string, edition = 'first'): Promise<void> {
  const shell: ShellManifest = {
    format: 1,
    provides: { forms: { version: '1.0.0', names: [], files: [`static/forms.${edition}.js`] } },
  };
  const files: Record<string, string> = {
    'shell/index.html':
      '<html lang="__LANGUAGE__"><head><title>__PRODUCT_NAME__</title><meta content="__CSP_NONCE__"></head></html>',
    'shell/shell.json': JSON.stringify(shell),
    'shell/i18n/nl-NL.json': '{"hello":"Hallo"}',
    'shell/i18n/en-US.json': '{"hello":"Hello"}',
    [`shell/static/forms.${edition}.js`]: `// forms, ${edition}`,
  };
  for (const [name, pages] of Object.entries(routes)) {
    const manifest: RemoteManifest = {
      format: 1,
      name,
      sharedApi: '^1.0.0',
      routes: pages.map(([path, permissions], index) => ({
        path,
        permissions,
        module: `page${index}`,
        layout: 'plain',
      })),
      menu: [],
      container: name,
      entry: 'entry.js',
      texts: { 'nl-NL': 'nl-NL.json', 'en-US': 'en-US.json' },
      modules: Object.fromEntries(
        pages.map((_, index) => [`page${index}`, { files: [`page${index}.js`], shared: ['forms'] }]),
      ),
      requires: {},
    };
    files[`remotes/${name}/remote.json`] = JSON.stringify(manifest);
    files[`remotes/${name}/entry.js`] = name === 'mf-auth' ? `// ${name}` : `// ${name}, ${edition}`;
  }

  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
    await writeFile(`${path}.br`, brotliCompressSync(content));
    await writeFile(`${path}.gz`, gzipSync(content));
  }
}
