import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load } from 'js-yaml';
import { z } from 'zod';
import { AnteroomError } from './errors.js';
import { parseAs } from './parse.js';

const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A path inside the installed package, whatever the working directory. An absolute path stays as it is. */
export function packagePath(...parts: string[]): string {
  return resolve(PACKAGE_ROOT, ...parts);
}

/** Reads a YAML or JSON content file, and checks it against its schema. */
export function readContent<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  let content: unknown;
  try {
    const text = readFileSync(packagePath(path), 'utf8');
    content = path.endsWith('.json') ? JSON.parse(text) : load(text);
  } catch (cause) {
    throw new AnteroomError('invalid', `${path} cannot be read: ${(cause as Error).message}`, { cause });
  }
  return parseAs(schema, content, path);
}

/** The YAML and JSON files directly inside a content folder, in name order. */
export function listContent(folder: string): string[] {
  return readdirSync(packagePath(folder))
    .filter((name) => /\.(yaml|json)$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export const VERSION: string = readContent('package.json', z.object({ version: z.string() })).version;
