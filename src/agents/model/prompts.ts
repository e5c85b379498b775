import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../core/content.js';
import { AnteroomError } from '../../core/errors.js';
import type { AgentName } from '../../core/model-settings.js';

export interface Prompt {
  text: string;
  /** Follows from the text, so that a site's edit shows in the Provenance by itself. */
  version: string;
}

/** An agent's prompt: the site's own, or else ours. */
export function loadPrompt(agent: AgentName, siteDir?: string): Prompt {
  const file = join('prompts', `${agent}.md`);
  const path = siteDir && existsSync(join(siteDir, file)) ? join(siteDir, file) : packagePath(file);
  const text = readFileSync(path, 'utf8').trim();
  if (!text) throw new AnteroomError('invalid', `${path} is empty`);
  return { text, version: `${agent}@${createHash('sha256').update(text).digest('hex').slice(0, 8)}` };
}
