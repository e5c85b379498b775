import type { Coding, Quantity, QuestionnaireItemEnableWhen } from '@medplum/fhirtypes';
import { type Answer, isSameCode, valueOf } from './answer.js';
import { type Field, lineageOf } from './field.js';

type Comparable = string | number | boolean | undefined;

function comparable(value: unknown): Comparable {
  if (typeof value !== 'object' || value === null) return value as Comparable;
  const { value: amount, reference } = value as Quantity & { reference?: string };
  return amount ?? reference;
}

function satisfies(answer: Answer, condition: QuestionnaireItemEnableWhen): boolean {
  if (condition.answerCoding) {
    // A form may leave the system out of a condition.
    const { system = answer.valueCoding?.system, code }: Coding = condition.answerCoding;
    return isSameCode(answer.valueCoding, { system, code });
  }
  const given = comparable(Object.values(valueOf(answer))[0]);
  const wanted = comparable(Object.entries(condition).find(([key]) => key.startsWith('answer'))?.[1]);
  if (given === undefined || wanted === undefined || typeof given !== typeof wanted) return false;
  switch (condition.operator) {
    case '>':
      return given > wanted;
    case '<':
      return given < wanted;
    case '>=':
      return given >= wanted;
    case '<=':
      return given <= wanted;
    default:
      return given === wanted;
  }
}

/** R4 defines `!=` as "no answer matches", which also holds for a question without an answer. */
export function holds(condition: QuestionnaireItemEnableWhen, answers: Answer[]): boolean {
  if (condition.operator === 'exists') return answers.length > 0 === condition.answerBoolean;
  return answers.some((answer) => satisfies(answer, condition)) !== (condition.operator === '!=');
}

/** Of the occurrences of a question, the one that a condition on `field` means: in its own repetition, or else the last. */
export function nearestTo(field: Field, occurrences: Field[]): Field | undefined {
  if (occurrences.length < 2) return occurrences[0];
  const scopesOf = (inner: Field): unknown[] =>
    lineageOf(inner).flatMap(({ node, under }) => (under ? [node, under] : [node]));
  for (const scope of scopesOf(field)) {
    const inside = occurrences.findLast((occurrence) => scopesOf(occurrence).includes(scope));
    if (inside) return inside;
  }
  return occurrences.at(-1);
}
