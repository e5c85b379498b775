import { type Field, hasValue, isSameValue } from '../../../clinical/forms/index.js';
import type { Concept } from '../../../clinical/terminology/index.js';
import {
  amendMeaning,
  ASKED,
  ASKING,
  markUnavailable,
  REMARK,
  SOURCE,
  type Unavailable,
  unavailableOf,
  WORDS,
} from '../annotations.js';
import { areRelated, type Finding } from '../findings.js';
import { ASPECT_ITEMS, isSocrates, LINK, partOf, standingOf } from '../items.js';
import type { AnswerUpdate, Target } from '../update.js';
import type { Merging } from './merging.js';
import { isExact, movedTo, narrowPlace, placeOf } from './place.js';
import { addTopics } from './topics.js';

/** The repetition of the complaint that was last asked about. */
function lastDiscussed({ sheet }: Merging): number {
  const asked = sheet.fieldsWhere(({ item }) => isSocrates(item.linkId));
  const lastTurn = ({ node }: Field): number => ASKED.all(node).at(-1)?.turn ?? 0;
  return asked.toSorted((a, b) => lastTurn(b) - lastTurn(a))[0]?.instance ?? 0;
}

/** The symptom that words are about. Where they name none, it is the complaint under discussion. */
function symptomFor(merging: Merging, { about, instance }: Omit<Target, 'linkId'>): Finding | undefined {
  const symptoms = merging.findings('symptom').filter(({ status }) => status === 'present');
  const complaints = symptoms.filter(({ complaint }) => complaint);
  if (about) {
    const isAbout = ({ concept }: Finding): boolean => areRelated(concept, about, merging.content.terminology);
    return complaints.find(isAbout) ?? symptoms.find(({ concept }) => concept === about);
  }
  // The summary shows every complaint, so there is no telling which one is meant.
  if (instance === undefined && complaints.length > 1 && merging.isAsking(LINK.review)) return undefined;
  const discussed = instance ?? lastDiscussed(merging);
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
  if (earlier.some((answer) => isSameValue(answer, update.value))) return;
  const standing = field.item.repeats ? undefined : earlier[0];
  const wasAsked = asks.some((ask) => ask.field.node === field.node);
  if (standing && partOf(field.item.linkId) && !heard.corrects) return merging.remark(standing, update.quote);
  if (standing && !wasAsked && !heard.corrects) {
    // "Not pregnant", and later "ten weeks pregnant": both are kept, and the question is asked again.
    if (standing.valueCoding) {
      merging.keep(SOURCE.get(standing)?.quote ?? update.quote, SOURCE.get(standing)?.turn);
      merging.keep(update.quote);
      return merging.reopen(field);
    }
    // A second temperature is another reading. Anything else that is said about the summary is a correction of it.
    if (standing.valueQuantity ?? !merging.isAsking(LINK.review)) return merging.remark(standing, update.quote);
  }
  const answer = merging.answer(update.quote, update.value, standing);
  amendMeaning(answer, { wording: update.wording, gist: update.gist });
  for (const quote of update.remarks ?? []) REMARK.add(answer, { turn: merging.turn, quote });
  sheet.setAnswers(field, field.item.repeats ? [...earlier, answer] : [answer]);
}

/** Records where a symptom is, and says whether that can stand as the answer about its site. */
function mergePlace(merging: Merging, symptom: Finding, { place, instance, quote }: AnswerUpdate): boolean {
  const { content, heard } = merging;
  const { answer, complaint } = symptom;
  let { concept } = symptom;
  if (!place) return true;
  if (heard.corrects && complaint && concept && place.concept) {
    const moved = movedTo(concept, place.concept, content.terminology);
    if (moved !== concept || !concept.composes) amendMeaning(answer, { site: undefined, said: undefined });
    answer.valueCoding = (concept = moved).coding;
  }
  const fits = narrowPlace(answer, concept, place, merging);
  if (instance !== undefined) return true;
  if (!fits) merging.remark(answer, quote);
  return fits && isExact(placeOf(answer, concept, content.terminology), content);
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
  if (isSite && !mergePlace(merging, symptom, update)) return;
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

/** Closes a list. An empty one then says "none", unless something said about it is uncertain or was not understood. */
export function mergeCompletion(merging: Merging, linkId: string, quote: string): void {
  const { sheet, turn } = merging;
  const field = sheet.field(linkId);
  if (!field) return merging.keep(quote);
  const answers = field.node.answer ?? [];
  const isOfThisTurn = (answer: object): boolean => SOURCE.get(answer)?.turn === turn;
  if (answers.some((answer) => unavailableOf(answer) && isOfThisTurn(answer))) return;
  const entries = answers.filter(hasValue);
  // "I take no medicines", unasked, is at odds with those named before.
  const isAsked = merging.asks.some((ask) => standingOf(ask.field.item.linkId) ?? ask.field.under);
  if (!isAsked && !entries.some(isOfThisTurn)) for (const entry of entries) merging.contradict(entry, quote);

  const isUncertain = merging.findings(standingOf(linkId)?.kind).some(({ status }) => status === 'uncertain');
  const wasUnread = WORDS.all(sheet.response).some((words) => words.linkId === linkId && words.turn !== turn);
  closeAs(merging, field, entries.length === 0 && (isUncertain || wasUnread) ? 'unsure' : 'none', quote);
}
