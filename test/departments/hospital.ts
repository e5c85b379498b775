import { type Department, rankDepartments } from '../../src/agents/triage/departments/index.js';
import { readDirectory, shippedDirectory } from '../../src/agents/triage/directory/index.js';
import { type History, readHistory } from '../../src/agents/triage/index.js';

export const general = shippedDirectory('general-hospital');
export const chinese = shippedDirectory('chinese-hospital');

export function directoryOf(csv: string) {
  return readDirectory(Buffer.from(csv), 'departments.csv');
}

export function historyOf(text: string, years?: number, sex?: 'female' | 'male'): History {
  return readHistory(text, { ageInDays: years === undefined ? undefined : years * 365.25, sex });
}

export function nameOf({ primary, secondary }: Department) {
  return secondary ?? primary;
}

export function firstFor(history: History, directory = general) {
  return nameOf(rankDepartments(history, directory)[0]!.department);
}
