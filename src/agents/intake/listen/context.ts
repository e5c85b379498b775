import { type Field, optionsOf, type Sheet } from '../../../clinical/forms/index.js';
import type { Context, Option } from '../../../clinical/language/index.js';
import type { Terminology } from '../../../clinical/terminology/index.js';

import type { IntakeContent } from '../content.js';
import { findingsOf, symptomAskedBy } from '../findings.js';
import { aspectOf, isSocrates, LINK, optionLabel, partOf, standingOf, textOf } from '../items.js';
import type { Ask, Exchange } from '../update.js';

function expectedBy({ field, doubted }: Ask, terminology: Terminology): Context['expects'] {
  const { linkId } = field.item;
  if (doubted) return 'other';
  if (linkId === LINK.complaint) return 'complaint';
  if (linkId === LINK.events) return 'events';
  if (linkId === LINK.lastIntake) return 'last-intake';
  if (linkId === LINK.associations || symptomAskedBy(field, terminology)) return 'symptom';
  const part = partOf(linkId);
  if (part === 'dose' || part === 'reaction') return part;
  // A quantity is often a length of time, which the reader knows as an onset.
  return aspectOf(linkId) ?? standingOf(linkId)?.kind ?? (field.item.type === 'quantity' ? 'onset' : 'other');
}

/** A yes-or-no item is an option under its linkId; a choice's answers are options under their positions. */
function optionsIn(field: Field, sheet: Sheet, terminology: Terminology): Option[] {
  const { item } = field;
  if (item.linkId === LINK.review || aspectOf(item.linkId)) return [];
  if (item.type === 'boolean') {
    return [{ id: item.linkId, label: textOf(item), concept: terminology.find(symptomAskedBy(field, terminology)) }];
  }
  return optionsOf(item, sheet.form).map((option, at) => ({ id: String(at), label: optionLabel(option) }));
}

/** What the reader needs to know about the question that a message answers. */
export function contextOf({ sheet, asks }: Exchange, { terminology, complaintRules }: IntakeContent): Context {
  const [ask] = asks;
  const symptoms = findingsOf(sheet, terminology).filter(
    ({ kind, status }) => kind === 'symptom' && status === 'present',
  );
  const instance = ask && isSocrates(ask.field.item.linkId) ? ask.field.instance : undefined;
  return {
    question: ask && !ask.doubted ? textOf(ask.field.item) : undefined,
    expects: ask ? expectedBy(ask, terminology) : 'other',
    options: asks.flatMap(({ field, doubted }) => (doubted ? [] : optionsIn(field, sheet, terminology))),
    focus: symptoms.find(({ complaint, field }) => complaint && field.instance === instance)?.concept,
    proxy: (sheet.values(LINK.age)[0]?.valueInteger ?? Infinity) < complaintRules.proxyUnder || undefined,
    known: symptoms.flatMap(({ concept }) => concept ?? []),
  };
}
