import { Command } from 'commander';
import { printLine } from './agent-command.js';

export function terminologyCommand(): Command {
  const terminology = new Command('terminology').description('Work with the codes');
  terminology
    .command('list')
    .description('List every code that the product ships')
    .option('--jsonl', 'write one coding a line, as JSON')
    .action(async ({ jsonl }: { jsonl?: boolean }) => {
      const { loadTerminology } = await import('../clinical/terminology/index.js');
      const { shippedCodes } = await import('../platform/terminology/index.js');
      for (const coding of shippedCodes(loadTerminology())) {
        await printLine(jsonl ? JSON.stringify(coding) : `${coding.system}\t${coding.code}\t${coding.display}`);
      }
    });
  return terminology;
}
