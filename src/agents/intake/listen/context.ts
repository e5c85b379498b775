import { type Field, optionsOf, type Sheet } from '../../../clinical/forms/index.js';
import type { Context, Detail, Option } from '../../../clinical/language/index.js';
import type { Terminology } from '../../../clinical/terminology/index.js';
import type { IntakeContent } from '../content.js';
import { findingsOf, symptomAskedBy } from '../findings.js';
import { aspectOf, isSocrates, LINK, optionLabel, partOf, standingOf, textOf } from '../items.js';
import type { Ask, Exchange, ReadExchange } from '../update.js';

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
function contextOf({ sheet, asks }: Exchange, terminology: Terminology): Context {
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
    known: symptoms.flatMap(({ concept }) => concept ?? []),
  };
}

const isUnderstood = (detail: Detail): boolean =>
  detail.wording !== undefined ||
  Object.keys(detail).some((key) => !['aspect', 'about', 'quote', 'start', 'end'].includes(key));

const namesAPlace = (detail: Detail): boolean =>
  detail.aspect === 'site' && (detail.place.concept ?? detail.place.side) !== undefined;

/** Reads a message as the answer to its question. A correction such as "sorry, the left one" is about an earlier one. */
export function readMessage(exchange: Exchange, { reader, terminology }: IntakeContent): ReadExchange {
  const context = contextOf(exchange, terminology);
  const reading = reader.read(exchange.text, context);
  const isTakenAsSaid = !reading.corrects || reading.facts.length > 0 || reading.details.some(isUnderstood);
  const asPlace = isTakenAsSaid ? undefined : reader.read(exchange.text, { ...context, expects: 'site', options: [] });
  if (asPlace?.details.some(namesAPlace)) return { ...exchange, context, reading: asPlace };

  // When and where are worth a second try, so words that only might answer them count as unread.
  const vague = reading.details.filter(
    (detail) =>
      (detail.aspect === 'onset' && !isUnderstood(detail)) ||
      (detail.aspect === 'site' && !namesAPlace(detail) && !detail.wording),
  );
  const details = reading.details.filter((detail) => !vague.includes(detail));
  return { ...exchange, context, reading: { ...reading, details, unread: [...reading.unread, ...vague] } };
}
