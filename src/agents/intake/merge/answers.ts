import { type Field, hasValue, isSameValue } from '../../../clinical/forms/index.js';
import type { Concept } from '../../../clinical/terminology/index.js';
import {
  amendMeaning,
  ASKING,
  markUnavailable,
  REMARK,
  SOURCE,
  type Unavailable,
  unavailableOf,
} from '../annotations.js';
import { areRelated, type Finding, findingsOf } from '../findings.js';
import { ASPECT_ITEMS, isSocrates, LINK, standingOf } from '../items.js';
import type { AnswerUpdate, Target } from '../update.js';
import type { Merging } from './merging.js';
import { isExact, movedTo, narrowPlace, placeOf } from './place.js';
import { addTopics } from './topics.js';

/** The symptom that words are about. Where they name none, it is the complaint under discussion, or else the first. */
function symptomFor(merging: Merging, { about, instance }: Omit<Target, 'linkId'>): Finding | undefined {
  const {
    sheet,
    asks,
    content: { terminology },
  } = merging;
  const symptoms = findingsOf(sheet, terminology).filter(
    ({ kind, status }) => kind === 'symptom' && status === 'present',
  );
  const complaints = symptoms.filter(({ complaint }) => complaint);
  if (about) {
    return (
      complaints.find(({ concept }) => areRelated(concept, about, terminology)) ??
      symptoms.find(({ concept }) => concept === about)
    );
  }
  const discussed = instance ?? asks.find(({ field }) => isSocrates(field.item.linkId))?.field.instance ?? 0;
  return complaints.find(({ field }) => field.instance === discussed);
}

export function mergeRemark(merging: Merging, quote: string, about?: Concept): void {
  const symptom = symptomFor(merging, { about });
  if (symptom) merging.remark(symptom.answer, quote);
  else merging.keep(quote);
}

function write(merging: Merging, field: Field, update: AnswerUpdate): void {
  const { sheet, asks, heard } = merging;
  const earlier = field.node.answer?.filter(hasValue) ?? [];
  const wasAsked = asks.some((ask) => ask.field.node === field.node);
  if (earlier.some((answer) => isSameValue(answer, update.value))) return;
  const [standing] = earlier;
  if (standing && !field.item.repeats && !wasAsked && !heard.corrects) return merging.remark(standing, update.quote);

  const answer = merging.answer(update.quote, update.value);
  amendMeaning(answer, { wording: update.wording, gist: update.gist });
  for (const quote of update.remarks ?? []) REMARK.add(answer, { turn: merging.turn, quote });
  sheet.setAnswers(field, field.item.repeats ? [...earlier, answer] : [answer]);
}

/** Records where a symptom is, and says whether that is exact enough to stand as the answer about its site. */
function locate(merging: Merging, symptom: Finding, update: AnswerUpdate): boolean {
  const { terminology } = merging.content;
  if (!update.place) return true;
  let { concept } = symptom;
  if (merging.heard.corrects && symptom.complaint && concept && update.place.concept) {
    const moved = movedTo(concept, update.place.concept, terminology);
    if (moved !== concept || !concept.composes) amendMeaning(symptom.answer, { site: undefined, said: undefined });
    symptom.answer.valueCoding = (concept = moved).coding;
  }
  narrowPlace(symptom.answer, concept, update.place, terminology);
  merging.changed = true;
  return update.instance !== undefined || isExact(placeOf(symptom.answer, concept, terminology), merging.content);
}

/** In "an itchy rash for two weeks", the two weeks are recorded once, for the rash. */
function isAlsoOfAComplaint(merging: Merging, update: AnswerUpdate): boolean {
  return merging.heard.updates.some(
    (other) =>
      other !== update &&
      other.type === 'answer' &&
      other.quote === update.quote &&
      symptomFor(merging, other)?.complaint,
  );
}

function mergeSocrates(merging: Merging, update: AnswerUpdate): void {
  const symptom = symptomFor(merging, update);
  if (!symptom) return merging.keep(update.quote);
  const isSite = update.linkId === ASPECT_ITEMS.site;
  if (isSite && !locate(merging, symptom, update)) return;
  const field = symptom.complaint ? merging.sheet.field(update.linkId, symptom.field.instance) : undefined;
  if (field) write(merging, field, update);
  else if (!(isSite && update.place) && !isAlsoOfAComplaint(merging, update))
    merging.remark(symptom.answer, update.quote);
}

export function mergeAnswer(merging: Merging, update: AnswerUpdate): void {
  const { sheet, content } = merging;
  if (isSocrates(update.linkId) && sheet.field(LINK.complaint)) return mergeSocrates(merging, update);
  // An item that the visit did not call for is enabled by the patient's raising it.
  const mentioned = content.terminology.topics.find(({ id }) => id === `${update.linkId}-mentioned`);
  if (mentioned) addTopics(sheet, sheet.field(LINK.reportedTopics), [mentioned.id]);
  const field = sheet.field(update.linkId, update.instance);
  if (field) write(merging, field, update);
  else merging.keep(update.quote);
}

/** Closes an item without a value. What it holds already stays, so a list can end with "not sure what else". */
export function closeAs(merging: Merging, field: Field, reason: Unavailable, quote: string): void {
  const earlier = field.node.answer?.filter(hasValue) ?? [];
  ASKING.set(field.node, { state: 'closed' });
  if (earlier.length > 0 && (reason === 'none' || !field.item.repeats)) return;
  const answer = merging.answer(quote);
  markUnavailable(answer, reason);
  merging.sheet.setAnswers(field, [...earlier, answer]);
}

/** Closes a list. An empty one then says "none", unless something of its kind is still uncertain. */
export function mergeCompletion(merging: Merging, linkId: string, quote: string): void {
  const { sheet, content, turn } = merging;
  const field = sheet.field(linkId);
  if (!field) return merging.keep(quote);
  const isClosedNow = field.node.answer?.some((answer) => unavailableOf(answer) && SOURCE.get(answer)?.turn === turn);
  if (isClosedNow) return;
  const kind = standingOf(linkId)?.kind;
  const isUnsure = findingsOf(sheet, content.terminology).some(
    (one) => one.kind === kind && one.status === 'uncertain',
  );
  const isEmpty = !field.node.answer?.some(hasValue);
  closeAs(merging, field, isUnsure && isEmpty ? 'unsure' : 'none', quote);
}
