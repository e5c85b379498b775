// Notices that someone else is answering, and asks where that is only likely.
import type { Sheet } from '../../../clinical/forms/index.js';
import type { Reading } from '../../../clinical/language/index.js';
import { WORDS } from '../annotations.js';
import { askedIn } from '../ask/plan.js';
import { contentFor, type IntakeContent } from '../content.js';
import { LINK } from '../items.js';
import { merge } from '../merge/merge.js';
import { Merging } from '../merge/merging.js';
import { filedKindOf } from '../on-file.js';
import { answeringAt, isProxy, type Respondent, RESPONDENT, setRespondent } from '../respondent.js';
import type { Exchange, ReadExchange } from '../update.js';
import { interpretBuiltIn } from './built-in.js';
import { languageOf } from './language.js';
import { withPurposes } from './purpose.js';
import { readMessage } from './read-message.js';

const ageOf = (sheet: Sheet): number => sheet.values(LINK.age)[0]?.valueInteger ?? Infinity;
const hasSymptom = ({ facts }: Reading): boolean =>
  facts.some(({ kind, status }) => kind === 'symptom' && status === 'present');
const isAsking = ({ asks: [ask] }: Exchange, linkId: string): boolean =>
  ask?.field.item.linkId === linkId && !ask.doubted;

export function presumeProxyOfChild(sheet: Sheet, { complaintRules }: IntakeContent): void {
  if (ageOf(sheet) < complaintRules.proxyUnder && !answeringAt(sheet.response))
    RESPONDENT.set(sheet.response, { who: 'other', turn: 1, basis: 'age' });
}

/** Records a proxy who says so, or who opens a child's visit with "my son has". True if the reading has to be made again. */
export function noticeProxy(exchange: ReadExchange, turn: number, content: IntakeContent): boolean {
  const { sheet, reading } = exchange;
  const { noteWording } = content;
  const known = answeringAt(sheet.response);
  if (isProxy(sheet.response) && known?.basis !== 'age') return false;
  const { speaksFor } = reading;
  if (!speaksFor) return false;
  const { relationship: who, stated } = speaksFor;
  const isOpening = isAsking(exchange, LINK.complaint) || isAsking(exchange, LINK.respondent);
  const isOfChild = ageOf(sheet) < noteWording.person.adultFrom && (who === 'parent' || who === 'grandparent');
  // Whoever says so before or at a list on file is not shown the rest of the chart.
  const isNearChart = isAsking(exchange, LINK.anySymptom) || exchange.asks.some(({ field }) => filedKindOf(field));
  const isAccepted =
    known?.basis === 'age'
      ? stated || isOfChild
      : (stated && (isOpening || isNearChart)) || (isOpening && isOfChild && !known);
  if (isAccepted) setRespondent(sheet.response, { who, turn, basis: stated ? 'said' : 'noticed' });
  return isAccepted;
}

/** "My mother has a cough" may come from her daughter, or be about the wrong person. Its facts then wait for the answer. */
export function holdIfAboutAnother(exchange: ReadExchange, turn: number, content: IntakeContent): boolean {
  const { reader, noteWording } = content;
  const { sheet, text, context, reading } = exchange;
  const marker = sheet.field(LINK.respondentUnclear);
  const isSettled = isProxy(sheet.response) || (turn > 1 && answeringAt(sheet.response) !== undefined);
  if (!marker || marker.node.answer?.length || isSettled || !isAsking(exchange, LINK.complaint)) return false;
  const readAs = (proxy: boolean): Reading => reader.read(text, { ...context, proxy });
  // Beside a symptom of the writer's own, another's is in doubt only where the patient may be the writer's child.
  const isInDoubt = hasSymptom(readAs(false))
    ? ageOf(sheet) < noteWording.person.adultFrom &&
      reader.read(text, { ...context, child: true }).speaksFor?.relationship === 'parent'
    : (reading.speaksFor ?? hasSymptom(readAs(true)));
  if (!isInDoubt) return false;
  sheet.setAnswers(marker, [{ valueBoolean: true }]);
  return true;
}

/** Once it is known who is answering, reads the message that was held, as of its own turn. */
export function resumeHeldMessage(sheet: Sheet, site: IntakeContent, chosen?: Respondent): void {
  const { response } = sheet;
  const [marker, [answer]] = [sheet.field(LINK.respondentUnclear), sheet.values(LINK.respondent)];
  const stated = chosen ?? (isProxy(response) ? answeringAt(response)?.who : undefined);
  if (!marker?.node.answer?.length || !(stated ?? answer)) return;
  const held = WORDS.all(response).findLast(({ linkId }) => linkId === LINK.complaint);
  sheet.setAnswers(marker, []);
  WORDS.set(response, ...WORDS.all(response).filter(({ id, linkId }) => id !== held?.id && linkId !== LINK.respondent));
  if (!held) return;

  const { quote: text, turn } = held;
  const language = languageOf(text, sheet, site);
  const { speaksFor } = contentFor(sheet, site, language).reader.read(text, { expects: 'complaint', child: true });
  const who = stated ?? (answer?.valueCoding?.code === 'proxy' ? (speaksFor?.relationship ?? 'other') : 'self');
  setRespondent(response, { who, turn, basis: 'said' });
  const content = contentFor(sheet, site, language);
  const exchange = readMessage({ sheet, text, asks: askedIn(sheet, turn) }, content);
  merge(new Merging(exchange, turn, withPurposes(exchange, interpretBuiltIn(exchange, content), content), content));
}
