import { readFileSync } from 'node:fs';
import { packagePath } from '../../../core/content.js';
import { AnteroomError } from '../../../core/errors.js';
import { memoize } from '../../../core/memoize.js';
import type { Department } from '../departments/index.js';
import { readDirectory } from './read.js';

export const SHIPPED_DIRECTORIES = [
  { id: 'small-clinic', title: 'Small clinic' },
  { id: 'general-hospital', title: 'General hospital' },
  { id: 'chinese-hospital', title: 'Chinese hospital (综合医院)' },
] as const;

export const shippedDirectory: (id: string) => Department[] = memoize((id) => {
  const ids: string[] = SHIPPED_DIRECTORIES.map((directory) => directory.id);
  if (!ids.includes(id)) throw new AnteroomError('not-found', `There is no directory ${id}. Use ${ids.join(', ')}.`);
  return readDirectory(readFileSync(packagePath('guidance/directories', `${id}.csv`)), `${id}.csv`);
});
