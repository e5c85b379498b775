import { existsSync, readdirSync } from 'node:fs';
import { expand } from 'brace-expansion';
import { z } from 'zod';
import { packagePath } from '../../../core/content.js';

/** The languages whose guidance has this file or folder. */
export function languagesWith(name: string): string[] {
  return readdirSync(packagePath('guidance')).filter((code) => existsSync(packagePath('guidance', code, name)));
}

/** Commas that stand outside braces. */
const SEPARATORS = /,(?![^{}]*(?:\{[^{}]*\}[^{}]*)*\})/;

/** A block of phrases, in which `{a,b} c` stands for `a c` and `b c`. */
export const phrases = z
  .string()
  .default('')
  .transform((block) =>
    block
      .replaceAll(/[，、]/g, ',')
      .split('\n')
      .flatMap((line) => line.split(SEPARATORS))
      .flatMap((pattern) => (pattern.includes('{') ? expand(pattern) : pattern))
      .map((phrase) => phrase.trim().toLowerCase())
      .filter(Boolean),
  );
