// Reads a message as the answer to its question, and again in another light where it turns out not to be one.
import type { Context, Detail, Reading } from '../../../clinical/language/index.js';
import { STATE } from '../annotations.js';
import { askedIn } from '../ask/plan.js';
import type { IntakeContent } from '../content.js';
import { findingsOf, isNoKnownAllergy } from '../findings.js';
import { partOf } from '../items.js';
import type { Exchange, ReadExchange } from '../update.js';
import { contextOf } from './context.js';

/** The reader files any words under the aspect that was asked. It has understood them only if it says more than that. */
const isUnderstood = (detail: Detail): boolean =>
  detail.wording !== undefined ||
  Object.keys(detail).some((key) => !['aspect', 'about', 'quote', 'start', 'end'].includes(key));

const namesAPlace = (detail: Detail): boolean =>
  detail.aspect === 'site' && (detail.place.concept ?? detail.place.side) !== undefined;

/** When and where are worth a second try, so words that only might answer them count as unread. */
function withoutVagueAnswers(reading: Reading): Reading {
  const isVague = (detail: Detail): boolean =>
    detail.aspect === 'site'
      ? !namesAPlace(detail) && !detail.wording
      : detail.aspect === 'onset' && !isUnderstood(detail);
  const details = reading.details.filter((detail) => !isVague(detail));
  return { ...reading, details, unread: [...reading.unread, ...reading.details.filter(isVague)] };
}

/** "Sorry, I meant constipation", "sorry, the left one" and "sorry, 20 mg" are about an earlier answer. */
function asCorrection(exchange: ReadExchange, content: IntakeContent): ReadExchange | undefined {
  const { reader } = content;
  const { sheet, text, context, reading } = exchange;
  const readAs = (expects: Context['expects'], focus?: Context['focus']): Reading =>
    reader.read(text, { expects, focus, known: focus && context.known });
  if (reading.facts.some(({ doubtful }) => !doubtful)) return undefined;
  const asFacts = readAs('other');
  if (asFacts.facts.some(({ doubtful }) => !doubtful)) return { ...exchange, reading: asFacts };
  if (reading.details.some((detail) => isUnderstood(detail) && detail.aspect !== 'character')) return undefined;
  const asPlace = readAs('site', context.focus);
  if (asPlace.details.some(namesAPlace)) return { ...exchange, reading: asPlace };

  const asks = askedIn(sheet, (STATE.get(sheet.response)?.turn ?? 0) - 1);
  if (asks.length !== 1 || partOf(asks[0]?.field.item.linkId ?? '') !== 'dose' || reading.numbers.length === 0)
    return undefined;
  const earlier = contextOf({ sheet, text, asks }, content);
  return { sheet, text, asks, context: earlier, reading: reader.read(text, earlier) };
}

/** "And peanuts", when asked what penicillin does, adds to the list. */
function asAnotherEntry(exchange: ReadExchange, { reader, terminology }: IntakeContent): ReadExchange | undefined {
  const { sheet, asks, text } = exchange;
  const subjects = findingsOf(sheet, terminology).filter(({ answer }) =>
    asks.some(({ field }) => field.under === answer),
  );
  const [subject] = subjects;
  if (!subject) return undefined;
  const reading = reader.read(text, { expects: subject.kind });
  const isNew = reading.facts.some(
    ({ kind, concept, doubtful }) =>
      ['allergy', 'medication'].includes(kind) &&
      concept &&
      !doubtful &&
      !isNoKnownAllergy({ concept }) &&
      !subjects.some((one) => one.concept === concept),
  );
  // "Hives, and I needed adrenaline" is still about the reaction.
  const describesIt =
    subject.kind === 'allergy' &&
    reader.read(text, { expects: 'symptom' }).facts.some(({ kind }) => kind === 'symptom');
  return isNew && !describesIt ? { ...exchange, reading } : undefined;
}

export function readMessage(
  exchange: Exchange,
  content: IntakeContent,
  context = contextOf(exchange, content),
): ReadExchange {
  const read = { ...exchange, context, reading: content.reader.read(exchange.text, context) };
  const reread = asAnotherEntry(read, content) ?? (read.reading.corrects ? asCorrection(read, content) : undefined);
  return reread ?? { ...read, reading: withoutVagueAnswers(read.reading) };
}
