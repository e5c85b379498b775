import type { QuestionnaireItem, QuestionnaireResponseItem } from '@medplum/fhirtypes';
import type { Answer } from './answer.js';

/** One place in a response where an item of the form occurs. */
export interface Field {
  item: QuestionnaireItem;
  node: QuestionnaireResponseItem;
  parent?: Field;
  /** The parent's answer that it follows up, where the parent is a question. */
  under?: Answer;
  /** Which repetition of the nearest repeating group or repeating answer it is in, from 0. */
  instance?: number;
}

/** The field and all that enclose it, innermost first. */
export function lineageOf(field: Field): Field[] {
  return field.parent ? [field, ...lineageOf(field.parent)] : [field];
}
