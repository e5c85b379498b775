// A clinician's corrections, made to a copy of the response, so that the note and the chart both follow from them.
import {
  type Answer,
  type AnswerValue,
  type Field,
  optionsOf,
  type Sheet,
  valueOf,
} from '../../../clinical/forms/index.js';
import type { FactKind, Status } from '../../../clinical/language/index.js';
import type { Code } from '../../../clinical/terminology/index.js';
import { AnteroomError } from '../../../core/errors.js';
import { amendMeaning, CLINICIAN, markUnavailable, MEANING, RED_FLAG, REMARK, SOURCE, WORDS } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import { fileEntry, refile, setPart, unfile } from '../filing.js';
import { type Finding, findingsOf, isNoKnownAllergy, isSameThing, rulesOut } from '../findings.js';
import { ASPECT_ITEMS, labelOf, LINK, listFor, optionLabel, type Part, rangeOf } from '../items.js';
import { temperatureQuantity } from '../listen/volunteered.js';
import { flagId } from '../note/note.js';

export type FactEdit =
  | { action: 'confirm'; fact: string }
  | { action: 'set-status'; fact: string; status: Status }
  | { action: 'set-value'; fact: string; value: string }
  | ({ action: 'recode'; fact: string } & Code)
  | ({ action: 'add'; fact: string; kind: FactKind; status: Status; text?: string; detail?: string } & Partial<Code>);

const DETAIL_PARTS: Partial<Record<FactKind, Part>> = {
  allergy: 'reaction',
  medication: 'dose',
  'family-history': 'relative',
  condition: 'when',
  procedure: 'when',
};

export function locate(sheet: Sheet, id: string): { field: Field; answer: Answer } | undefined {
  return sheet
    .answered()
    .flatMap((field) => field.node.answer?.map((answer) => ({ field, answer })) ?? [])
    .find(({ answer }) => answer.id === id);
}

function signAsClinician(answer: Answer): void {
  SOURCE.set(answer, { ...SOURCE.get(answer), engine: CLINICIAN, prompt: undefined });
  amendMeaning(answer, { doubt: undefined });
}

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

function parseValue(field: Field, answer: Answer, typed: string, sheet: Sheet, content: IntakeContent): AnswerValue {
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

function setValue(sheet: Sheet, id: string, typed: string, content: IntakeContent): void {
  const found = locate(sheet, id);
  if (!found) throw new AnteroomError('business-rule', "The patient's own words can be dropped, but not changed");
  const { field, answer } = found;
  const edited: Answer = {
    id,
    extension: answer.extension,
    item: answer.item,
    ...parseValue(field, answer, typed, sheet, content),
  };
  markUnavailable(edited, undefined);
  MEANING.set(edited);
  REMARK.set(edited);
  signAsClinician(edited);
  sheet.setAnswers(field, field.node.answer?.map((other) => (other === answer ? edited : other)) ?? []);
}

/** The chart must not get one thing twice, least of all as both present and absent. */
function checkIsNew(
  sheet: Sheet,
  entry: { kind: FactKind; coding?: Code; text: string },
  own: Answer | undefined,
  content: IntakeContent,
): void {
  const twin = findingsOf(sheet, content.terminology).find(
    (one) =>
      one.answer !== own &&
      one.kind === entry.kind &&
      one.kind !== 'family-history' &&
      isSameThing(one, entry.coding, entry.text),
  );
  if (twin)
    throw new AnteroomError(
      'business-rule',
      `The draft already has ${twin.term}, as ${twin.status}. Change that fact instead.`,
    );
}

function add(sheet: Sheet, edit: Extract<FactEdit, { action: 'add' }>, content: IntakeContent): void {
  const { fact: id, kind, status, system, code, display, text = '', detail } = edit;
  const coding = system && code && display ? { system, code, display } : undefined;
  const entry = { kind, status, stopped: status === 'absent', coding, text };
  checkIsNew(sheet, entry, undefined, content);
  const answer: Answer = { id };
  signAsClinician(answer);
  const part = DETAIL_PARTS[kind];
  if (detail && !part) throw new AnteroomError('invalid', 'A symptom takes no detail. Describe it in the note.');
  if (detail && part) {
    const given: Answer = { id: `${id}-${part}`, valueString: detail };
    signAsClinician(given);
    setPart(answer, listFor(entry), part, given);
  }
  if (!fileEntry(sheet, entry, answer, content.terminology)) {
    throw new AnteroomError('business-rule', `This form has no place for a fact of the kind ${kind}`);
  }
}

function findingToEdit(sheet: Sheet, id: string, content: IntakeContent): Finding {
  const finding = findingsOf(sheet, content.terminology).find(({ answer }) => answer.id === id);
  if (!finding) throw new AnteroomError('not-found', `The draft has no coded fact with the id ${id}`);
  signAsClinician(finding.answer);
  return finding;
}

export function applyEdit(sheet: Sheet, edit: FactEdit, content: IntakeContent): void {
  const { terminology } = content;
  if (edit.action === 'add') return add(sheet, edit, content);
  if (edit.action === 'set-value') return setValue(sheet, edit.fact, edit.value, content);
  const finding = findingToEdit(sheet, edit.fact, content);
  if (edit.action === 'recode') {
    const { system, code, display } = edit;
    const coding = { system, code, display };
    checkIsNew(sheet, { kind: finding.kind, coding, text: display }, finding.answer, content);
    // The old code's body site must not follow the new one into the chart.
    amendMeaning(finding.answer, { said: undefined, ...(terminology.find(coding)?.composes && { site: undefined }) });
    refile(sheet, finding, { coding, ...(finding.doubt === 'guess' && { status: 'present' }) }, terminology);
    return;
  }
  const status = edit.action === 'confirm' ? 'present' : edit.status;
  refile(sheet, finding, { status, stopped: finding.stopped ?? finding.status === 'present' }, terminology);
}

/** Takes facts out, with all that hangs from them. "No allergies" also goes once an allergy stands beside it. */
export function dropFacts(sheet: Sheet, ids: Set<string>, { terminology }: IntakeContent): void {
  const { response } = sheet;
  WORDS.set(response, ...WORDS.all(response).filter(({ id }) => !ids.has(id)));
  RED_FLAG.set(response, ...RED_FLAG.all(response).filter((flag) => !ids.has(flagId(flag))));
  for (const id of ids) {
    const found = locate(sheet, id);
    if (found) unfile(sheet, { ...found, complaint: found.field.item.linkId === LINK.complaint });
  }
  const allergies = findingsOf(sheet, terminology).filter(
    ({ kind, status }) => kind === 'allergy' && status !== 'absent',
  );
  for (const none of allergies.filter(isNoKnownAllergy)) {
    if (allergies.some((allergy) => rulesOut(none, allergy))) unfile(sheet, none);
  }
}
