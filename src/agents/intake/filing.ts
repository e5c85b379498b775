// Where a finding is kept in the response. The interview and the clinician's edits both move findings through here.
import type { Coding } from '@medplum/fhirtypes';
import { type Answer, hasValue, isSameCode, type Sheet } from '../../clinical/forms/index.js';
import type { Terminology } from '../../clinical/terminology/index.js';
import { ASKED, ASKING, markUnavailable, unavailableOf } from './annotations.js';
import { type Finding, findingsOf, implies, rulesOut, symptomAskedBy } from './findings.js';
import { listFor, type Part, partOf, type Standing } from './items.js';

export interface Entry extends Standing {
  coding?: Coding;
  /** Stands in where there is no code. */
  text: string;
}

/** Puts `answer`, with its id, annotations and parts, where the form keeps such an entry. False if it has no place. */
export function fileEntry(sheet: Sheet, entry: Entry, answer: Answer, terminology: Terminology): boolean {
  const filed: Answer = { id: answer.id, extension: answer.extension };
  markUnavailable(filed, undefined);
  const isCertainSymptom = entry.kind === 'symptom' && entry.status !== 'uncertain';
  const question = isCertainSymptom
    ? sheet.fieldsWhere((field) => isSameCode(symptomAskedBy(field, terminology), entry.coding))[0]
    : undefined;
  if (question) {
    sheet.setAnswers(question, [{ ...filed, valueBoolean: entry.status === 'present' }]);
    return true;
  }
  const list = sheet.field(listFor(entry));
  if (!list) return false;
  const item = answer.item?.map((node) => ({ ...node, linkId: `${list.item.linkId}.${partOf(node.linkId)}` }));
  const value = entry.coding ? { valueCoding: entry.coding } : { valueString: entry.text };
  // An entry replaces an earlier "none", but not an earlier "not sure what else".
  const others = (list.node.answer ?? []).filter((other) => hasValue(other) || unavailableOf(other) !== 'none');
  sheet.setAnswers(list, [...others, { ...filed, ...value, ...(item && { item }) }]);
  return true;
}

/** Takes an answer out of the response. A complaint takes its SOCRATES answers with it. */
export function unfile(
  sheet: Sheet,
  { field, answer, complaint }: Pick<Finding, 'field' | 'answer' | 'complaint'>,
): void {
  if (complaint && field.parent) sheet.remove(field.parent);
  else sheet.setAnswers(field, field.node.answer?.filter((other) => other !== answer) ?? []);
}

/** Removes what cannot stand beside a present finding: "no cough" beside a dry one, and "no allergies" beside an allergy. */
export function clearRuledOut(sheet: Sheet, terminology: Terminology): void {
  const findings = findingsOf(sheet, terminology);
  const standing = findings.filter(({ status, doubt }) => status !== 'absent' && !doubt);
  const isRuledOut = (one: Finding): boolean =>
    standing.some((other) =>
      one.kind === 'allergy'
        ? other.kind === 'allergy' && rulesOut(one, other)
        : one.kind === 'symptom' &&
          one.status === 'absent' &&
          other.status === 'present' &&
          implies(other.concept, one.concept, terminology),
    );
  for (const finding of findings.filter(isRuledOut)) unfile(sheet, finding);
}

/** Moves a finding to where its new standing or code belongs. */
export function refile(sheet: Sheet, finding: Finding, change: Partial<Entry>, terminology: Terminology): boolean {
  const { kind, status, stopped, coding, name, answer } = finding;
  const entry: Entry = { kind, status, stopped, coding, text: name, ...change };
  ASKED.set(answer);
  ASKING.set(answer);
  if (finding.complaint && entry.status === 'present') {
    if (!entry.coding) return true;
    delete answer.valueString;
    answer.valueCoding = entry.coding;
    return true;
  }
  unfile(sheet, finding);
  return fileEntry(sheet, entry, answer, terminology);
}

/** Sets a part of an entry that is about to be filed, or that is filed already. */
export function setPart(entry: Answer, list: string, part: Part, answer: Answer): void {
  const node = entry.item?.find(({ linkId }) => partOf(linkId) === part);
  if (node) node.answer = [answer];
  else entry.item = [...(entry.item ?? []), { linkId: `${list}.${part}`, answer: [answer] }];
}
