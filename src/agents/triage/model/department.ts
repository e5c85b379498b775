import { z } from 'zod';
import type { ModelOutcome, Models } from '../../model/index.js';
import type { RankedDepartment } from '../departments/index.js';
import type { History } from '../history.js';
import type { Triage } from '../triage.js';
import { isMoreUrgent, URGENCIES } from '../urgency/index.js';
import { describeHistory, guidanceOn } from './input.js';

const MOST_CHOICES = 3;
const LONGEST_REASON = 300;

const GROUNDS = { quote: z.string(), reason: z.string() };
const REPLY = z.strictObject({
  departments: z.array(z.strictObject({ ...GROUNDS, number: z.int() })),
  urgency: z.strictObject({ ...GROUNDS, level: z.enum(URGENCIES) }),
});
type Reply = z.output<typeof REPLY>;
type Verdict = Pick<Triage, 'departments'> & Partial<Pick<Triage, 'urgency' | 'urgencyReasons'>>;

const pathOf = ({ department }: RankedDepartment): string => `${department.primary}/${department.secondary ?? ''}`;

function faultsIn({ departments, urgency }: Reply, { accounts, findings }: History, count: number): string[] {
  const said = [...accounts.map(({ text }) => text), ...findings.map(({ quote }) => quote)];
  const numbers = new Set(departments.map(({ number }) => number));
  const faults = [
    (departments.length === 0 || departments.length > MOST_CHOICES) && `Give 1 to ${MOST_CHOICES} departments.`,
    numbers.size < departments.length && 'A department is given twice.',
    ...[...numbers].map((number) => (number < 1 || number > count) && `The hospital has no department ${number}.`),
    ...[...departments, urgency].flatMap(({ quote, reason }) => [
      !(quote.trim() && said.some((text) => text.includes(quote))) &&
        `${JSON.stringify(quote)} is not copied from the patient's words.`,
      !(reason.trim() && reason.length <= LONGEST_REASON) && `A reason has 1 to ${LONGEST_REASON} characters.`,
    ]),
  ];
  return faults.filter((fault) => fault !== false);
}

function verdictOf({ departments, urgency }: Reply, listed: RankedDepartment[], own: Triage): Verdict {
  const chosen = departments.flatMap(({ number, reason, quote }) => {
    const ranked = listed[number - 1];
    return ranked ? { ...ranked, reasons: [{ text: reason, quote }, ...ranked.reasons] } : [];
  });
  const rest = own.departments.filter(({ department }) => !chosen.some((one) => one.department === department));
  const raised = isMoreUrgent(urgency.level, own.urgency) && {
    urgency: urgency.level,
    urgencyReasons: [{ rule: 'model', label: urgency.reason, quote: urgency.quote }],
  };
  return { departments: [...chosen, ...rest], ...raised };
}

/** The model picks departments by number, so it cannot name one that the hospital lacks. */
export function rankWithModel(
  history: History,
  own: Triage,
  models: Models,
  { comparisons = true }: { comparisons?: boolean },
): Promise<ModelOutcome<Verdict>> {
  // In name order, so that the list does not hint at the built-in engine's answer.
  const listed = own.departments.toSorted((a, b) => pathOf(a).localeCompare(pathOf(b)));
  const departments = listed.map(({ department: { primary, secondary, handles } }, at) => ({
    number: at + 1,
    primary,
    secondary,
    handles,
  }));
  return models.run({
    agent: 'triage',
    step: 'department',
    schema: REPLY,
    input: {
      history: describeHistory(history),
      departments,
      guidance: comparisons ? guidanceOn(own.departments) : null,
    },
    check(reply, reject) {
      for (const fault of faultsIn(reply, history, listed.length)) reject(fault);
      return verdictOf(reply, listed, own);
    },
  });
}
