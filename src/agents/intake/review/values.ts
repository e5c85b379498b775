// What a clinician may type as the value of an item.
import {
  type Answer,
  type AnswerValue,
  type Field,
  optionsOf,
  type Sheet,
  valueOf,
} from '../../../clinical/forms/index.js';
import { AnteroomError } from '../../../core/errors.js';
import type { IntakeContent } from '../content.js';
import { ASPECT_ITEMS, labelOf, optionLabel, rangeOf } from '../items.js';
import { temperatureQuantity } from '../listen/volunteered.js';

/** The fixed answers of an item, by their labels. */
export function fixedValues(
  { item }: Field,
  sheet: Sheet,
  { wording: { choices } }: IntakeContent,
): Map<string, AnswerValue> {
  if (item.type === 'boolean')
    return new Map([
      [choices.yes, { valueBoolean: true }],
      [choices.no, { valueBoolean: false }],
    ]);
  return new Map(optionsOf(item, sheet.form).map((option) => [optionLabel(option), valueOf(option)]));
}

export function parseValue(
  field: Field,
  answer: Answer,
  typed: string,
  sheet: Sheet,
  content: IntakeContent,
): AnswerValue {
  const { item } = field;
  const refuse = (needed: string): AnteroomError => new AnteroomError('invalid', `${labelOf(item)} must be ${needed}`);
  const fixed = fixedValues(field, sheet, content);
  const chosen = fixed.get(typed);
  if (chosen) return chosen;
  if (['string', 'text', 'open-choice'].includes(item.type)) return { valueString: typed };
  if (fixed.size > 0) throw refuse(`one of: ${[...fixed.keys()].join(', ')}`);
  if (item.type === 'date') {
    if (!/^\d{4}(-\d\d){0,2}$/.test(typed)) throw refuse('a date such as 2026-01-31');
    return { valueDate: typed };
  }
  const [, digits, unit] = /^(-?\d+(?:\.\d+)?) *(.*)$/.exec(typed) ?? [];
  const value = Number(digits);
  if (item.type === 'quantity') {
    const temperature = content.reader
      .read(typed, { expects: 'temperature' })
      .details.find((one) => one.aspect === 'temperature');
    if (item.linkId === ASPECT_ITEMS.temperature && temperature)
      return { valueQuantity: temperatureQuantity(temperature) };
    if (item.linkId === ASPECT_ITEMS.temperature || !digits || !unit)
      throw refuse('a number with its unit, such as 38.5 °C');
    return {
      valueQuantity: unit === answer.valueQuantity?.unit ? { ...answer.valueQuantity, value } : { value, unit },
    };
  }
  const { min, max } = rangeOf(item);
  const isWhole = item.type === 'integer';
  if (!digits || unit || value < min || value > max || (isWhole && !Number.isInteger(value))) {
    throw refuse(`a ${isWhole ? 'whole ' : ''}number${max < 1e9 ? ` from ${min} to ${max}` : ''}`);
  }
  return isWhole ? { valueInteger: value } : { valueDecimal: value };
}
