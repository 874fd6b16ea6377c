import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { RemoteManifest, ShellManifest } from '@ontslagportaal/contracts';

export type Files = Record<string, string>;

const shippedRoutes = {
  'mf-auth': ['/login'],
  'mf-dossiers': ['/dossiers/:id/*', '/dossiers'],
  'mf-vso-intake': ['/aanvragen'],
};

/** A small stand-in for a remote's build, with a page for each path. */
export function buildOf(name: string, paths: string[], edition: string, changes: Partial<RemoteManifest> = {}): Files {
  const manifest: RemoteManifest = {
    format: 1,
    name,
    sharedApi: '>=1.0.0',
    routes: paths.map((path, index) => ({
      path,
      permissions: path === '/login' ? 'public' : ['view-files'],
      module: `page${index}`,
      layout: 'plain',
      calls: path.includes(':id') ? ['/api/cases/:id', 'https://example.com/api/'] : [],
    })),
    menu: [],
    container: name,
    entry: 'entry.js',
    texts: { 'nl-NL': 'nl-NL.json', 'en-US': 'en-US.json' },
    modules: Object.fromEntries(
      paths.map((_, index) => [`page${index}`, { files: [`page${index}.js`], shared: ['forms'] }]),
    ),
    requires: {},
    ...changes,
  };
  return {
    'remote.json': JSON.stringify(manifest),
    'entry.js': `// ${name}, ${edition}`,
    'nl-NL.json': '{"title":"Titel"}',
    'en-US.json': '{"title":"Title"}',
    ...Object.fromEntries(paths.map((_, index) => [`page${index}.js`, `// page ${index}`])),
  };
}

/** Replaces a folder with these files. Only the entry gets compressed copies, since each file is a trip to S3. */
export async function writeBuild(directory: string, files: Files): Promise<void> {
  await rm(directory, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
    if (name !== 'entry.js') continue;
    await writeFile(`${path}.br`, brotliCompressSync(content));
    await writeFile(`${path}.gz`, gzipSync(content));
  }
}

/** The builds of the shell and three remotes. Another `edition` is an upgrade of all but mf-auth. */
export async function writeSite(directory: string, edition = 'first', react = '19.0.0'): Promise<void> {
  const shell: ShellManifest = {
    format: 1,
    federation: '2.10.0',
    early: 'static/early.js',
    provides: {
      react: { version: react, names: ['useState'], files: [] },
      '@ontslagportaal/shared/core': { version: '1.0.0', names: [], files: [] },
      forms: { version: '1.0.0', names: [], files: [`static/forms.${edition}.js`] },
    },
  };
  await writeBuild(join(directory, 'shell'), {
    'index.html':
      '<html lang="__LANGUAGE__"><head><title>__PRODUCT_NAME__</title><meta content="__CSP_NONCE__"></head></html>',
    'shell.json': JSON.stringify(shell),
    'i18n/nl-NL.json': '{"hello":"Hallo"}',
    'i18n/en-US.json': '{"hello":"Hello"}',
    [`static/forms.${edition}.js`]: `// forms, ${edition}`,
  });
  for (const [name, paths] of Object.entries(shippedRoutes))
    await writeBuild(join(directory, 'remotes', name), buildOf(name, paths, name === 'mf-auth' ? 'first' : edition));
}
