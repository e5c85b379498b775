import { Command, Option } from 'commander';
import type { Options } from './options.js';

export function radiologyCommand(): Command {
  const choice = (flags: string, description: string, choices: string[]): Option =>
    new Option(flags, description).choices(choices);
  return new Command('radiology')
    .description('Turn free-text radiology reports into coded findings')
    .argument('[input...]', 'files, folders or the text of one report; standard input if there is none')
    .option('-f, --file <path>', 'read this file or folder')
    .option('--jsonl', 'read one JSON object a line, and write one a line')
    .addOption(
      choice('--input <kind>', "what the input is, if not what its file's name says", [
        'text',
        'csv',
        'jsonl',
        'concepts',
      ]),
    )
    .addOption(
      choice('--format <format>', 'what to write; text unless --jsonl is given', ['text', 'csv', 'fhir', 'jsonl']),
    )
    .addOption(
      choice('--to <result>', 'stop at structured concepts, or write the report', ['report', 'concepts']).default(
        'report',
      ),
    )
    .option('--protocol <id or file>', 'chest-abcdef (the default), abdomen-abdox, or a YAML file of your own')
    .option('--text-column <name>', 'the CSV column that holds the report')
    .option('--id-column <name>', 'the CSV column that names it')
    .option('--trace', 'show each step of the plan-act-observe loop')
    .action(async (inputs: string[], options: Options) => (await import('./batch.js')).runBatch(inputs, options));
}
