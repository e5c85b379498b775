import { FAILURES, type Models, openModels } from '../agents/model/index.js';
import { readModelSettings } from '../core/model-settings.js';
import { readSettings } from '../core/settings.js';

/** The configured models, for a command. Every fallback is said on standard error. */
export function modelsForCommand(): Promise<Models | undefined> {
  const warn = (message: string): void => console.error(`anteroom: ${message}`);
  return openModels(readModelSettings(process.env), {
    siteDir: readSettings(process.env).siteDir,
    warn,
    onUse: ({ failure, engine }) =>
      failure && warn(`The built-in engine stood in for ${engine}, as ${FAILURES[failure]}.`),
  });
}
