// Which of the form's questions a triage interview asks: only what routing and safety need, and few of those.
import type { Field, Sheet } from '../../../clinical/forms/index.js';
import { MOST_ROUNDS } from '../../triage/index.js';
import { ASKED, STATE } from '../annotations.js';
import { isDanger, LINK } from '../items.js';
import type { Ask } from '../update.js';
import { questionIdOf } from './form.js';

/** Who the patient is. The record usually says, and asking is no round. */
const IDENTITY: string[] = [LINK.age, LINK.infantAge, LINK.sex];

const isRound = ({ item: { linkId } }: Field): boolean =>
  linkId === LINK.complaint || isDanger(linkId) || questionIdOf(linkId) !== undefined;

/** The rounds that are left before the question of `turn` is put. */
export function roundsLeft(sheet: Sheet, turn: number): number {
  const holders = sheet.fieldsWhere(isRound).flatMap(({ node }) => [node, ...(node.answer ?? [])]);
  const turns = holders.flatMap((holder) => ASKED.all(holder).map((asked) => asked.turn));
  return MOST_ROUNDS - new Set(turns.filter((asked) => asked < turn)).size;
}

/** The danger signs go in one round, however many there are, which leaves the rest to the Inquirer. */
export function withinRounds(questions: Ask[][], sheet: Sheet): Ask[][] {
  const about = (test: (linkId: string) => boolean): Ask[][] =>
    questions.filter(([ask]) => ask && test(ask.field.item.linkId));
  const dangers = about(isDanger).flat();
  const first = [...(dangers.length > 0 ? [dangers] : []), ...about((linkId) => linkId === LINK.complaint)];
  const left = Math.max(0, roundsLeft(sheet, STATE.get(sheet.response)?.turn ?? 1));
  return [
    ...about((linkId) => linkId === LINK.respondent),
    ...first.slice(0, left),
    ...about((linkId) => IDENTITY.includes(linkId)),
    ...about((linkId) => questionIdOf(linkId) !== undefined).slice(0, Math.max(0, left - first.length)),
  ];
}
