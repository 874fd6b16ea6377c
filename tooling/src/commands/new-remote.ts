import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { remoteName } from '@ontslagportaal/contracts';
import { stop } from '../run.ts';
import { allRemotes, inWorkspace } from '../workspace.ts';

const [name = '', parent = inWorkspace('remotes')] = process.argv.slice(2);
if (!/^mf-[a-z]/.test(name) || !remoteName.safeParse(name).success) {
  stop('Usage: new-remote NAME [PARENT FOLDER], with a name like mf-agenda: lower-case letters, digits and dashes.');
}
const folder = path.resolve(parent, name);
if (existsSync(folder) || allRemotes().some((known) => path.basename(known) === name)) stop(`${name} exists already.`);

const word = name.slice('mf-'.length);
const title = word.replace(/^./, (letter) => letter.toUpperCase()).replaceAll('-', ' ');
const template = inWorkspace('tooling/template');
for (const subfolder of ['', 'src', 'locales']) {
  await mkdir(path.join(folder, subfolder), { recursive: true });
  for (const entry of await readdir(path.join(template, subfolder), { withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const content = await readFile(path.join(template, subfolder, entry.name), 'utf8');
    const filled = content.replace(/template|Template/g, (mark) => (mark === 'template' ? word : title));
    await writeFile(path.join(folder, subfolder, entry.name), filled);
  }
}
console.log(`Made ${path.relative(process.cwd(), folder)}, with a page at /${word} in the lawyers' menu.`);
