import type { Command } from 'commander';
import { z } from 'zod';
import { BUILT_IN, readText, type WeighedFact } from '../agents/intake/index.js';
import { type Detail, type FactKind, identifyLanguage, loadPack, type Status } from '../clinical/language/index.js';
import type { Code } from '../clinical/terminology/index.js';
import { agentCommand } from './agent-command.js';
import { modelsForCommand } from './models.js';

interface PrintedFact {
  kind: FactKind;
  status: Status;
  code?: Code;
  text: string;
  quote: string;
  side?: string;
  dose?: string;
  reaction?: string;
  relative?: string;
  when?: string;
  engine: string;
}

interface Output {
  facts: PrintedFact[];
  details: Omit<Detail, 'start' | 'end'>[];
  unread: string[];
}

/** Nobody is here to confirm a guess, so a doubtful fact is printed as uncertain. */
function toPrinted(fact: WeighedFact): PrintedFact {
  return {
    kind: fact.kind,
    status: fact.doubtful || fact.doubt ? 'uncertain' : fact.status,
    code: fact.concept?.coding,
    text: fact.text,
    quote: fact.quote,
    side: fact.place?.side,
    dose: fact.dose?.quote,
    reaction: fact.reaction?.quote,
    relative: fact.relative?.term,
    when: fact.when?.quote,
    engine: fact.by?.engine ?? BUILT_IN,
  };
}

function withoutOffsets({ start: _start, end: _end, ...detail }: Detail): Output['details'][number] {
  if (detail.aspect !== 'site') return detail;
  const place = { code: detail.place.concept?.coding, side: detail.place.side };
  return Object.assign(detail, { place });
}

function show({ facts, details, unread }: Output): string {
  const rows = [
    ...facts.map(({ kind, status, code, text, quote, side, dose, reaction, relative, when }) => {
      const name = code ? `${code.display} (${code.code})` : `${text} (no code)`;
      return [kind, status, [name, side, dose, reaction, relative, when].filter(Boolean).join(', '), quote];
    }),
    ...details.map(({ aspect, about, wording, quote }) => [
      aspect,
      '',
      [about.join(', '), wording].filter(Boolean).join(': '),
      quote,
    ]),
    ...unread.map((quote) => ['not read', '', '', quote]),
  ];
  const widths = [0, 1, 2].map((column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
  const lines = rows.map((row) =>
    row.map((cell, column) => (column < 3 ? cell.padEnd(widths[column] ?? 0) : JSON.stringify(cell))).join('  '),
  );
  return lines.join('\n') || 'No facts found.';
}

export function readCommand(): Command {
  return agentCommand({
    name: 'read',
    description: "turn a patient's own words into coded facts",
    input: z.object({ text: z.string(), question: z.string().nullish() }),
    async load() {
      const models = await modelsForCommand();
      return {
        async run({ text, question }): Promise<Output> {
          const { code } = identifyLanguage(text, question ? identifyLanguage(question).code : undefined);
          const { reader, terminology } = loadPack(code);
          const { facts, details, unread } = await readText(
            text,
            { question: question ?? undefined },
            { reader, terminology, models },
          );
          return {
            facts: facts.map(toPrinted),
            details: details.map(withoutOffsets),
            unread: unread.map(({ quote }) => quote),
          };
        },
        show,
      };
    },
  }).option('-q, --question <text>', 'the question that the text answers');
}
