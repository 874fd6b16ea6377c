// npm runs this before it packs, and in its own clone when it installs from git. There nothing of the workspace is
// installed yet, so it is plain JavaScript and leaves the work to pnpm.
import { execSync } from 'node:child_process';

// pnpm runs it too, after each install, also the one below.
const afterPnpmInstall =
  process.env.npm_config_user_agent?.startsWith('pnpm') && !['pack', 'publish'].includes(process.env.npm_command);

if (!afterPnpmInstall) {
  // With CI set, pnpm replaces npm's node_modules without asking. Standard output is left to the tarball's name.
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true' } };
  execSync('npx -y -p pnpm@12 -c "pnpm install --frozen-lockfile && pnpm build"', options);
}
