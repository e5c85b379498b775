import { readFileSync } from 'node:fs';
import { createRadiology } from '../../src/agents/radiology/index.js';

export const radiology = createRadiology();
export const example = (name) => readFileSync(new URL(`../../examples/reports/${name}`, import.meta.url), 'utf8');
export const reportOf = async (text, protocol) => (await radiology.structure(text, protocol)).report;

const MARKS = { present: '+', absent: '-', uncertain: '?' };

/** Each finding as `+left pneumothorax`, where the mark is its status. */
export const brief = ({ findings }) =>
  findings.map(({ status, side, finding }) => MARKS[status] + (side ? `${side} ` : '') + finding).join(', ');

export const reads = (rows) =>
  test.each(rows)('%j', async (text, wanted) => expect(brief(await reportOf(text))).toBe(wanted));
