import type { Concept } from '../../../clinical/terminology/index.js';
import { amendMeaning } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import { unfile } from '../filing.js';
import { areRelated, type Finding, findingsOf, implies, isEstablished } from '../findings.js';
import { LINK } from '../items.js';
import type { FindingUpdate } from '../update.js';
import type { Merging } from './merging.js';

const PAIN = 'pain';
const ACCOMPANYING = 'accompanying';

function systemOf({ topics }: Concept, { terminology }: IntakeContent): string | undefined {
  return topics.find((id) => terminology.topics.some((topic) => topic.id === id && topic.system));
}

function areOneIllness(a: Concept, b: Concept, content: IntakeContent): boolean {
  const { terminology, complaintRules } = content;
  if (areRelated(a, b, terminology)) return true;
  if (a.topics.includes(PAIN) && b.topics.includes(PAIN)) return false;
  if (a.composes && a.composes.site === b.composes?.site) return true;
  const [first, second] = [systemOf(a, content), systemOf(b, content)];
  // A bare sensation, such as swelling, has no system, and goes with whatever came before it.
  if (!first || !second || first === second) return true;
  return complaintRules.oneIllness.some((systems) => systems.includes(first) && systems.includes(second));
}

/** Of the symptoms in an opening message, in the order spoken, those that each get SOCRATES. */
function mainAmong(concepts: Concept[], content: IntakeContent): Concept[] {
  const specific = concepts.filter(
    (one) => !concepts.some((other) => other !== one && implies(other, one, content.terminology)),
  );
  // In "a burning pain", the pain leads.
  const isBare = (concept: Concept): number =>
    Number(content.terminology.isSensation(concept) && !systemOf(concept, content));
  const leading = specific
    .filter(
      ({ topics }, at) =>
        !topics.includes(ACCOMPANYING) ||
        (at === 0 && topics.some((id) => content.complaintRules.leadWhenFirst.includes(id))),
    )
    .sort((a, b) => isBare(a) - isBare(b));
  const main: Concept[] = [];
  for (const concept of leading.length > 0 ? leading : specific.slice(0, 1)) {
    if (!main.some((earlier) => areOneIllness(earlier, concept, content))) main.push(concept);
  }
  return main.slice(0, content.complaintRules.most);
}

function promote({ sheet }: Merging, finding: Finding): void {
  const last = sheet.fields(LINK.complaints).at(-1);
  if (last && sheet.values(LINK.complaint, last.instance).length > 0) sheet.repeat(last);
  const field = sheet.fields(LINK.complaint).at(-1);
  if (!field) return;
  unfile(sheet, finding);
  const { id, extension } = finding.answer;
  sheet.setAnswers(field, [{ id, extension, valueCoding: finding.coding }]);
}

/** Where there is no complaint yet, makes complaints of the main symptoms reported so far. */
export function chooseComplaints(merging: Merging): void {
  const { sheet, content, heard } = merging;
  const field = sheet.field(LINK.complaint);
  if (!field || field.node.answer?.length) return;
  const spoken = heard.updates.flatMap((update) => (update.type === 'finding' && update.concept) || []);
  const symptoms = findingsOf(sheet, content.terminology).filter((one) => one.kind === 'symptom' && isEstablished(one));
  const concepts = symptoms
    .flatMap(({ concept }) => concept ?? [])
    .sort((a, b) => spoken.indexOf(a) - spoken.indexOf(b));
  for (const concept of mainAmong(concepts, content)) {
    const finding = symptoms.find((one) => one.concept === concept);
    if (finding) promote(merging, finding);
  }
}

/** "I think I have a cold" with no symptom named: the illness is the complaint, and is not taken as a diagnosis. */
export function takeIllnessAsComplaint(merging: Merging): FindingUpdate | undefined {
  const { sheet, asks, heard } = merging;
  const field = asks.find((ask) => ask.field.item.linkId === LINK.complaint && !ask.doubted)?.field;
  const findings = heard.updates.filter((update) => update.type === 'finding');
  if (!field || field.node.answer?.length) return undefined;
  if (findings.some(({ kind, status, doubt }) => kind === 'symptom' && status === 'present' && !doubt))
    return undefined;
  // In "a check-up for my diabetes", the illness is history.
  const hasPurpose = heard.updates.some((update) => update.type === 'answer' && update.linkId === LINK.purpose);
  const illness = findings.find(
    ({ kind, status, concept, doubt }) =>
      kind === 'condition' &&
      (status === 'uncertain' || (status === 'present' && !hasPurpose)) &&
      !doubt &&
      concept?.topics.length,
  );
  if (!illness) return undefined;
  const answer = merging.answer(illness.quote, { valueCoding: illness.concept?.coding });
  amendMeaning(answer, { said: illness.text });
  sheet.setAnswers(field, [answer]);
  return illness;
}
