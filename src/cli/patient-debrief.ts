import type { Debrief } from '../agents/training/index.js';

const BARS = '▁▂▃▄▅▆▇█';

const part = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];

export function showDebrief(debrief: Debrief): string {
  const { questions, facts, coverage, curve, missed, poorQuestions, notInCase, diagnosis, hidden } = debrief;
  const covered = coverage.flatMap(({ framework, items }) => {
    const left = items.filter(({ asked }) => !asked).map(({ label, inCase }) => label + (inCase ? '*' : ''));
    return [
      `${framework}: ${items.length - left.length} of ${items.length}`,
      ...(left.length > 0 ? [`  Not asked: ${left.join('; ')}`] : []),
    ];
  });
  return [
    'Debrief',
    `  Facts found: ${facts.found} of ${facts.total}`,
    `  Questions: ${questions.total} (${questions.open} open, ${questions.closed} closed)`,
    `  Facts by turn: ${curve.map((share) => BARS[Math.round(share * (BARS.length - 1))]).join('')}`,
    ...part('Coverage (* marks where this patient had something to tell)', covered),
    ...part(
      'Facts missed',
      missed.map(({ text }) => text),
    ),
    ...part(
      'Questions to put another way',
      poorQuestions.flatMap(({ turn, question, faults }) => [
        `${turn}. ${question}`,
        ...faults.flatMap(({ fault, why, better }) => [`   ${fault}: ${why}`, `   Try: ${better}`]),
      ]),
    ),
    ...part('Not in the case, so the replies were no findings', notInCase),
    ...part('Diagnosis', diagnosis),
    ...part(
      'Examination and plan',
      hidden.map(({ text }) => text),
    ),
  ].join('\n');
}
