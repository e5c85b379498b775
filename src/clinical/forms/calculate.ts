// The scores and other results that a form works out from its own answers.
import type { QuestionnaireItem } from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { Evaluator, typed, usesWeights, type Value } from '../fhirpath/index.js';
import { type AnswerValue, hasValue } from './answer.js';
import { extensionOf, sdcExtension } from './extensions.js';
import { type Field, lineageOf } from './field.js';
import { Sheet } from './sheet.js';

const calculationOf = (item: QuestionnaireItem): string | undefined =>
  item.readOnly ? extensionOf(item, sdcExtension('calculatedExpression'))?.valueExpression?.expression : undefined;

/** A total over a skipped question would pass for a low score. */
function isReady({ parent }: Field, sheet: Sheet): boolean {
  const isBeside = (field: Field): boolean => !parent || lineageOf(field).includes(parent);
  const questions = sheet.fieldsWhere(
    (field) => field.item.type !== 'group' && !field.item.readOnly && isBeside(field),
  );
  return questions.every(({ node }) => node.answer?.some(hasValue));
}

function answerOf({ type }: QuestionnaireItem, [result, ...others]: Value[]): AnswerValue | undefined {
  if (!result || others.length > 0) return undefined;
  const { value } = result;
  if (typeof value === 'boolean') return type === 'boolean' ? { valueBoolean: value } : undefined;
  if (type === 'string' && typeof value === 'string') return value ? { valueString: value } : undefined;
  const number = Number(String(value));
  if (type === 'integer' && Number.isInteger(number)) return { valueInteger: number };
  return type === 'decimal' && Number.isFinite(number) ? { valueDecimal: number } : undefined;
}

function calculate(field: Field, sheet: Sheet, evaluator: Evaluator): AnswerValue | undefined {
  const expression = calculationOf(field.item) ?? '';
  const variables = {
    resource: [typed(sheet.response)],
    questionnaire: usesWeights(expression) ? [typed(sheet.form)] : [],
  };
  try {
    return answerOf(field.item, evaluator.evaluate(expression, variables.resource[0], variables));
  } catch (error) {
    // A site's form may use a variable or a language that is not there. Its answers still stand.
    if (error instanceof AnteroomError) return undefined;
    throw error;
  }
}

/** The answers with each read-only calculated item worked out, in the form's order. `given` is left as it is. */
export function calculated(given: Sheet): Sheet {
  const isCalculated = ({ item }: Field): boolean => calculationOf(item) !== undefined;
  if (given.fieldsWhere(isCalculated).length === 0) return given;
  const [sheet, evaluator] = [new Sheet(given.form, given.response), new Evaluator()];
  for (const [at, field] of sheet.fieldsWhere(isCalculated).entries()) {
    const value = isReady(field, sheet) ? calculate(field, sheet, evaluator) : undefined;
    sheet.setAnswers(field, value ? [{ id: `calculated-${at + 1}`, ...value }] : []);
  }
  return sheet;
}
