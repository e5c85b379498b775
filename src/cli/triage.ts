import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { z } from 'zod';
import { triageMessage } from '../agents/intake/triage/index.js';
import {
  type Department,
  engineOf,
  inquire,
  nameOfDepartment,
  readDirectory,
  SHIPPED_DIRECTORIES,
  shippedDirectory,
  TRIAGE_MESSAGE,
  type Urgency,
} from '../agents/triage/index.js';
import { agentCommand } from './agent-command.js';
import { modelsForCommand } from './models.js';

const DEPARTMENTS_SHOWN = 5;

interface Reason {
  text: string;
  quote?: string;
  source?: string;
}

interface Output {
  urgency: Urgency;
  reasons: Reason[];
  redFlags: { id: string; label: string; quote: string }[];
  departments: (Pick<Department, 'primary' | 'secondary'> & { specialty: string; reasons: Reason[] })[];
  /** What the Inquirer would ask next, if the answer is not yet clear. */
  question?: string;
  notices: string[];
  engine: string;
}

/** A spreadsheet's path, or the name of a shipped directory. */
export async function openDirectory(source: string): Promise<Department[]> {
  const shipped = SHIPPED_DIRECTORIES.find(({ id }) => id === source);
  return shipped ? shippedDirectory(shipped.id) : readDirectory(await readFile(source), source);
}

function because({ text, quote, source }: Reason): string {
  return `     ${[text, quote && JSON.stringify(quote), source && `(${source})`].filter(Boolean).join('  ')}`;
}

function show({ urgency, reasons, departments, question, notices }: Output): string {
  const ranked = departments
    .slice(0, 3)
    .flatMap((department, at) => [`  ${at + 1}. ${nameOfDepartment(department)}`, ...department.reasons.map(because)]);
  return [
    ...notices,
    `Urgency: ${urgency}`,
    ...reasons.map(because),
    'Departments:',
    ...ranked,
    ...(question ? [`Worth asking: ${question}`] : []),
  ].join('\n');
}

export function triageCommand(): Command {
  return agentCommand({
    name: 'triage',
    description: 'propose an urgency and a department for one message',
    input: TRIAGE_MESSAGE,
    async load(options) {
      const directory = await openDirectory(z.string().parse(options.directory));
      const models = await modelsForCommand();
      return {
        async run(message): Promise<Output> {
          const { history, triage: result } = await triageMessage(message, directory, models);
          const { question } = await inquire(history, directory, { models });
          return {
            urgency: result.urgency,
            reasons: result.urgencyReasons.map(({ label, quote, source }) => ({ text: label, quote, source })),
            redFlags: result.redFlags.map(({ id, label, quote }) => ({ id, label, quote })),
            departments: result.departments
              .slice(0, DEPARTMENTS_SHOWN)
              .map(({ department, specialty, reasons }) => ({
                primary: department.primary,
                secondary: department.secondary,
                specialty,
                reasons: reasons.map(({ text, quote }) => ({ text, quote })),
              })),
            question: question?.text[history.accounts[0]?.language ?? ''],
            notices: result.notices,
            engine: engineOf(result).engine,
          };
        },
        show,
      };
    },
  })
    .option(
      '-d, --directory <csv>',
      "the hospital's departments: a file, or the name of a shipped one",
      'general-hospital',
    )
    .option('--age <years>', 'the age in years; 0.25 is three months')
    .option('--sex <sex>', 'female, male or other');
}
