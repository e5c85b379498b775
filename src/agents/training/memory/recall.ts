import type { Status } from '../../../clinical/language/index.js';
import type { Concept } from '../../../clinical/terminology/index.js';
import type { Section } from '../case/schema.js';
import type { Intent } from '../content.js';
import type { PatientTurn } from '../conversation.js';
import { english, isFinding, isKindOf, wordingOf } from '../words.js';
import { isOfIllness, type KnownFact, type Memory } from './memory.js';
import type { Question } from './question.js';

export interface Recall {
  /** Best first. */
  facts: KnownFact[];
  /** What the facts say of the one thing that was asked about. */
  verdict?: Status;
  /** Things that were asked about, on which the case is silent. */
  unknown: Concept[];
  /** The teacher wrote the fact as the answer to such a question. */
  isScripted?: boolean;
}

/** An example this close decides, whatever else the question names. */
const SAME = 0.55;
/** An example this close decides if nothing else does. */
const SIMILAR = 0.16;
const LISTS = ['medications', 'allergies', 'past-history', 'family'];
const LONGEST_LIST = 8;
const DOSE = /\d|\b(?:once|twice|daily|needed|night|puffs?)\b/;
const LIST_SECTIONS: Section[] = ['medications', 'allergies', 'past-history', 'family-history'];
const SITE_WORDS = /\b(?:where|spread|radiat)/;

export function toldIn(conversation: PatientTurn[]): Set<string> {
  return new Set(conversation.flatMap(({ facts }) => facts));
}

/** What a fact says of a concept. Having a narrower thing affirms it, and lacking a broader one denies it. */
export function statusIn(fact: KnownFact, asked: Concept): Status | undefined {
  const { terminology } = english();
  return fact.findings.find(({ concept, status }) =>
    status === 'absent'
      ? concept === asked || (isKindOf(asked, concept) && !terminology.isSensation(concept))
      : isKindOf(concept, asked),
  )?.status;
}

/** The findings that a question names, with those that it composes, such as "pain in your knee". */
export function findingsAsked({ text, concepts }: Pick<Question, 'text' | 'concepts'>): Concept[] {
  const read = english().reader.read(
    text.replaceAll(/\byour\b/gi, 'my').replace(/^.*?\b(?:any|you(?: had| have| been)?) |\?/gi, ''),
  ).facts;
  const all = [
    ...new Set([...read.flatMap(({ concept, doubtful }) => (concept && !doubtful ? [concept] : [])), ...concepts]),
  ].filter(isFinding);
  return all.filter((concept) => !all.some((other) => other !== concept && isKindOf(other, concept)));
}

function lastTold({ facts }: Memory, conversation: PatientTurn[]): KnownFact[] {
  const ids = conversation.findLast((turn) => turn.facts.length > 0)?.facts ?? [];
  return ids.flatMap((id) => facts.filter((fact) => fact.id === id));
}

const overlap = (fact: KnownFact, keys: string[]): number =>
  new Set(keys.filter((key) => fact.keys.includes(key))).size;
const isAbout = (fact: KnownFact, symptoms: Concept[]): boolean =>
  fact.about.some((one) => symptoms.some((other) => isKindOf(one, other) || isKindOf(other, one)));

/** "When did it start?": the facts that give this aspect of the symptom that is named, or else under discussion. */
function byAspect(memory: Memory, question: Question, named: Concept[], conversation: PatientTurn[]): KnownFact[] {
  const aspects = question.intents.filter(({ aspect }) => aspect);
  const fitting = memory.facts.filter((fact) => aspects.some(({ id }) => fact.tells.has(id)));
  const symptoms = named.filter(({ kind }) => kind === 'symptom');
  const had = symptoms.filter((symptom) => memory.facts.some((fact) => isAbout(fact, [symptom])));
  if (symptoms.length > 0) return fitting.filter((fact) => isAbout(fact, had));
  const [previous] = lastTold(memory, conversation);
  const aside = previous && !isOfIllness(previous) && previous.section !== 'identity';
  // "How long?" after "I smoke" is about the smoking, and never about the pain.
  if (aside && question.stems.length <= 4 && !SITE_WORDS.test(question.plain) && !/\bit\b/.test(question.plain)) {
    return aspects.some(({ tells }) => tells?.test(previous.plain)) ? [previous] : [];
  }
  const isPain = (fact: KnownFact): boolean => fact.about.some(({ topics }) => topics.includes('pain'));
  const main = memory.facts.find(isOfIllness);
  const painful = question.keys.includes('pain') ? memory.facts.find(isPain) : undefined;
  const current =
    previous && !previous.isDenial && isOfIllness(previous) && (!painful || isPain(previous)) ? previous : undefined;
  for (const focus of [current ?? painful, main]) {
    const found = fitting.filter(
      (fact) => focus && (isAbout(fact, focus.about) || fact.about.length + focus.about.length === 0),
    );
    if (found.length > 0) return found;
  }
  // A report often describes its complaint under several names.
  return fitting.filter((fact) => !fact.isDenial && fact.findings.every(({ concept }) => concept.kind !== 'symptom'));
}

function byFinding(memory: Memory, named: Concept[], ofFamily: boolean): Recall {
  const among = memory.facts.filter(({ section }) => (section === 'family-history') === ofFamily);
  const firsts = named.map(
    (concept) =>
      among.find((fact) => statusIn(fact, concept) === 'present') ?? among.find((fact) => statusIn(fact, concept)),
  );
  const facts = [...new Set(firsts.filter((fact) => fact !== undefined))];
  const [only] = named.length === 1 ? named : [];
  return {
    facts,
    verdict: only && facts[0] && statusIn(facts[0], only),
    unknown: named.filter((_concept, at) => !firsts[at]),
  };
}

function byTopic(memory: Memory, question: Question, topics: Intent[]): KnownFact[] {
  // "Who do you live with" is narrower than the social history, so a whole section comes second.
  const narrow = topics.filter(({ section }) => !section);
  const groups = (narrow.length > 0 && !topics.some(({ id }) => LISTS.includes(id)) ? narrow : topics).map(({ id }) =>
    memory.facts
      .filter(({ tells }) => tells.has(id))
      .sort((a, b) => overlap(b, question.keys) - overlap(a, question.keys)),
  );
  return [...new Set([...groups.flatMap((group) => group.slice(0, 1)), ...groups.flat()])];
}

function byWords({ facts }: Memory, { keys }: Question): KnownFact[] {
  const wanted = [...new Set(keys)];
  return facts
    .filter(
      (fact) => overlap(fact, wanted) > (wanted.length - 0.5) / 2 && wanted.length > 0 && fact.section !== 'identity',
    )
    .sort((a, b) => overlap(b, wanted) - overlap(a, wanted))
    .slice(0, 1);
}

/** Facts of the illness that have every word of a symptom's name. */
export function byName({ facts }: Memory, { name }: Concept): KnownFact[] {
  const keys = [...new Set(wordingOf(name).keys)];
  return facts.filter((fact) => isOfIllness(fact) && keys.length > 0 && overlap(fact, keys) === keys.length);
}

function byMeaning(
  memory: Memory,
  question: Question,
  named: Concept[],
  conversation: PatientTurn[],
  atOnce: number,
): Recall {
  const told = toldIn(conversation);
  const has = (id: string): boolean => question.intents.some((intent) => intent.id === id);
  const found = (facts: KnownFact[], most = atOnce): Recall => {
    const fresh = facts.filter(({ id }) => !told.has(id));
    return { facts: (fresh.length > 0 ? fresh : facts).slice(0, most), unknown: [] };
  };
  const untold = memory.facts.filter((fact) => !told.has(fact.id) && !fact.isDenial);
  const topics = question.intents.filter(
    ({ aspect, tells, section, topics: systems }) =>
      !aspect && (tells ?? section ?? systems[0]) && section !== 'complaint',
  );
  const isAspect = question.intents.some(({ aspect }) => aspect);
  // An injury is only an example of an event, and "allergic" is no finding of its own.
  const isExample = (kind: string): boolean =>
    has('allergies')
      ? kind !== 'medication' && kind !== 'allergen'
      : has('events') && /\bsuch as\b/.test(question.plain);
  // In "anything else with the cough?", the cough is not what is asked about.
  const isGiven = has('associations') && /\bwith (?:the|your|his|her)\b/.test(question.plain);
  const own = isGiven ? [] : named.filter(({ kind }) => !isExample(kind));

  if (has('complaint') && own.length === 0 && topics.length === 0) {
    return found(
      memory.facts
        .filter(({ section }) => section === 'complaint')
        .concat(memory.facts.filter(isOfIllness))
        .slice(0, 1),
    );
  }
  if (has('dose')) {
    const medicines = own.length > 0 ? byFinding(memory, own, false).facts : lastTold(memory, conversation);
    return { facts: medicines.filter(({ plain }) => DOSE.test(plain)), unknown: [] };
  }
  if (isAspect && (topics.length === 0 || own.length > 0) && own.every(({ kind }) => kind === 'symptom')) {
    const facts = byAspect(memory, question, own, conversation).sort(
      (a, b) => overlap(b, question.keys) - overlap(a, question.keys),
    );
    if (facts.length > 0) return { facts: facts.slice(0, atOnce), unknown: [] };
    const denied = byFinding(memory, own, false);
    return denied.verdict === 'absent'
      ? denied
      : { facts: own.length > 0 ? [] : byWords(memory, question), unknown: [] };
  }
  const ofSystem = byTopic(
    memory,
    question,
    topics.filter((intent) => intent.topics.length > 0 && !intent.tells),
  );
  if (ofSystem.length > 0) return { facts: ofSystem.slice(0, 1), verdict: 'present', unknown: [] };
  if (own.length > 0 && !has('reaction') && !has('temperature')) {
    const recall = byFinding(memory, own, has('family'));
    if (recall.facts.length > 0) return has('allergies') ? { ...recall, verdict: undefined } : recall;
    // The case may have it in words that no concept covers, and then "not that I've noticed" would be false.
    const similar = has('family')
      ? []
      : own.flatMap((concept) => (concept.kind === 'symptom' ? byName(memory, concept) : []));
    if (similar.length > 0) return { facts: similar.slice(0, 1), unknown: [] };
    if (topics.length === 0 || own.some(({ kind }) => kind === 'symptom' || kind === 'condition')) return recall;
  }
  if (topics.length > 0) {
    // A list of medicines or allergies is given whole, since half of one would mislead.
    const isList = topics.some(({ id }) => LISTS.includes(id));
    const facts = byTopic(memory, question, topics);
    if (isList && facts.length > 0 && !question.keys.includes('other'))
      return { facts: facts.slice(0, LONGEST_LIST), unknown: [] };
    return found(
      facts.length > 0 || has('reaction') ? facts : byWords(memory, question),
      isList ? LONGEST_LIST : Math.max(topics.length, 2),
    );
  }
  if (has('associations') || has('anything-else')) {
    const [previous] = lastTold(memory, conversation);
    const section =
      has('associations') || !previous || isOfIllness(previous) || !LIST_SECTIONS.includes(previous.section)
        ? undefined
        : previous.section;
    const said = memory.facts.filter(({ id }) => told.has(id)).flatMap(({ about }) => about);
    const isNews = ({ findings }: KnownFact): boolean =>
      findings.some(
        ({ concept, status }) =>
          concept.kind === 'symptom' && status === 'present' && isFinding(concept) && !said.includes(concept),
      );
    return found(untold.filter((fact) => (section ? fact.section === section : isOfIllness(fact) && isNews(fact))));
  }
  if (has('tell-more')) return found(untold.filter(isOfIllness));
  return { facts: byWords(memory, question), unknown: [] };
}

/** Whether a fact, or a question written for it, speaks of the concept or of one close to it. */
function touches({ examples, facts }: Memory, fact: KnownFact, asked: Concept): boolean {
  const { concepts, keys } = examples.subjectsOf(fact);
  // A bare "the pain" is the pain that the patient came with.
  const isComplaint =
    !fact.isDenial &&
    !fact.concepts.some(isFinding) &&
    facts.some(({ section, about }) => section === 'complaint' && about.includes(asked));
  const isNamed = wordingOf(asked.name).keys.some(
    (key) => (key !== 'pain' || isComplaint) && (keys.includes(key) || fact.keys.includes(key)),
  );
  return (
    isNamed ||
    [...fact.concepts, ...concepts].some((one) => isFinding(one) && (isKindOf(one, asked) || isKindOf(asked, one)))
  );
}

/** The Memory Agent's second job: the facts that a question is about. */
export function recall(memory: Memory, question: Question, conversation: PatientTurn[], atOnce: number): Recall {
  const named = findingsAsked(question);
  const ranked = memory.examples.rank(question, lastTold(memory, conversation), toldIn(conversation));
  // "No" to a question about a cough must not answer one about a fever.
  const isApt = (fact: KnownFact): boolean =>
    named.length === 0 || named.some((concept) => touches(memory, fact, concept));
  const best = ranked.slice(0, 3).find(({ fact, closeness }) => closeness >= SAME || isApt(fact));
  const scripted = best && { facts: [best.fact], unknown: [], isScripted: true };
  const isAllTaught = ranked.length === memory.facts.length;
  if (scripted && best.closeness >= (isAllTaught ? SIMILAR : SAME)) return scripted;
  const meant = byMeaning(memory, question, named, conversation, atOnce);
  return meant.facts.length === 0 && scripted && best.closeness >= 2 * SIMILAR ? scripted : meant;
}
