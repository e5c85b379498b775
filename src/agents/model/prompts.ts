import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packagePath } from '../../core/content.js';
import { AnteroomError } from '../../core/errors.js';

export interface Prompt {
  text: string;
  /** Follows from the text, so that a site's edit shows in the Provenance by itself. */
  version: string;
}

/** The site's own prompt of this name, or else ours. */
export function loadPrompt(name: string, siteDir?: string): Prompt {
  const file = join('prompts', `${name}.md`);
  const path = siteDir && existsSync(join(siteDir, file)) ? join(siteDir, file) : packagePath(file);
  const text = readFileSync(path, 'utf8').trim();
  if (!text) throw new AnteroomError('invalid', `${path} is empty`);
  return { text, version: `${name}@${createHash('sha256').update(text).digest('hex').slice(0, 8)}` };
}

export function loadPrompts(siteDir?: string): Map<string, Prompt> {
  const names = readdirSync(packagePath('prompts')).map((file) => basename(file, '.md'));
  return new Map(names.map((name) => [name, loadPrompt(name, siteDir)]));
}
