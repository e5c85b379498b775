import { type Field, optionsOf, type Sheet } from '../../../clinical/forms/index.js';
import type { Context, Option } from '../../../clinical/language/index.js';
import type { Terminology } from '../../../clinical/terminology/index.js';

import type { IntakeContent } from '../content.js';
import { findingsOf, symptomAskedBy } from '../findings.js';
import { aspectOf, isSocrates, LINK, partOf, standingOf } from '../items.js';
import { filedKindOf } from '../on-file.js';
import { answeringAt } from '../respondent.js';
import { spokenOption, spokenText } from '../spoken.js';
import type { Ask, Exchange } from '../update.js';

function expectedBy({ field, doubted }: Ask, terminology: Terminology): Context['expects'] {
  const { linkId } = field.item;
  if (doubted) return filedKindOf(field) ?? 'other';
  if (linkId === LINK.complaint || linkId === LINK.anySymptom) return 'complaint';
  if (linkId === LINK.refillMedicine) return 'medication';
  if (linkId === LINK.refillDose) return 'dose';
  if (linkId === LINK.events) return 'events';
  if (linkId === LINK.lastIntake) return 'last-intake';
  if (linkId === LINK.associations || symptomAskedBy(field, terminology)) return 'symptom';
  const part = partOf(linkId);
  if (part === 'dose' || part === 'reaction') return part;
  // A quantity is often a length of time, which the reader knows as an onset.
  return aspectOf(linkId) ?? standingOf(linkId)?.kind ?? (field.item.type === 'quantity' ? 'onset' : 'other');
}

/** A yes-or-no item is an option under its linkId; a choice's answers are options under their positions. */
function optionsIn(field: Field, sheet: Sheet, content: IntakeContent): Option[] {
  const { terminology } = content;
  const { item } = field;
  if (item.linkId === LINK.review || aspectOf(item.linkId)) return [];
  if (item.type === 'boolean') {
    return [
      {
        id: item.linkId,
        label: spokenText(item, content),
        concept: terminology.find(symptomAskedBy(field, terminology)),
      },
    ];
  }
  return optionsOf(item, sheet.form).map((option, at) => ({ id: String(at), label: spokenOption(option, content) }));
}

/** What the reader needs to know about the question that a message answers. */
export function contextOf({ sheet, asks }: Exchange, content: IntakeContent): Context {
  const { terminology } = content;
  const who = answeringAt(sheet.response)?.who;
  const [ask] = asks;
  const symptoms = findingsOf(sheet, terminology).filter(
    ({ kind, status }) => kind === 'symptom' && status === 'present',
  );
  const instance = ask && isSocrates(ask.field.item.linkId) ? ask.field.instance : undefined;
  const expects = ask ? expectedBy(ask, terminology) : 'other';
  const sex = sheet.values(LINK.sex)[0]?.valueCoding?.code;
  return {
    question: ask && !ask.doubted ? spokenText(ask.field.item, content) : undefined,
    expects,
    options: asks.flatMap(({ field, doubted }) => (doubted ? [] : optionsIn(field, sheet, content))),
    focus: symptoms.find(({ complaint, field }) => complaint && field.instance === instance)?.concept,
    proxy: who && who !== 'self',
    child: (sheet.values(LINK.age)[0]?.valueInteger ?? Infinity) < content.complaintRules.proxyUnder,
    relationship: who === 'self' || who === 'other' ? undefined : who,
    // Whoever the complaint is told of is the patient, whatever the record says of their sex.
    sex: expects !== 'complaint' && (sex === 'male' || sex === 'female') ? sex : undefined,
    known: symptoms.flatMap(({ concept }) => concept ?? []),
  };
}
