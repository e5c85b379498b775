import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** `npm ci` has built the pages. They are built again only after a change, so that no test passes on an old build. */
export function ensurePagesBuilt() {
  const sources = readdirSync('src/web', { recursive: true }).map((path) => join('src/web', path));
  const builtAt = changedAt('dist/web/staff/index.html');
  if (['vite.config.js', ...sources].every((path) => changedAt(path) <= builtAt)) return;
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error'];
  execFileSync(process.execPath, vite, { env: { ...process.env, NODE_ENV: 'production' } });
}
