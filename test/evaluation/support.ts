import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSuite, runEvaluation } from '../../src/evaluation/index.js';
import { scratchFolder } from '../support/command.js';

/** Writes case files into a folder of their own, and runs them. */
export function caseFolder() {
  const folder = scratchFolder();
  const write = (name, content) => {
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
    return join(folder, name);
  };
  const run = (kind, content, { name = 'cases.json', seed = 1, ...options } = {}) =>
    runEvaluation([openSuite(kind, write(name, content), { seed, ...options })], { seed, ...options });
  return { folder, write, run };
}

export const groupIn = ({ groups }, title) => groups.find((group) => group.title.startsWith(title));

export const measureIn = (result, title, row, column) =>
  groupIn(result, title).measures.find((measure) => measure.row === row && measure.column === column);

export const valueIn = (...place) => measureIn(...place).estimate?.value;
