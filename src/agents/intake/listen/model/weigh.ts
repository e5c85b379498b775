// A true quote can still be misread, so a model's facts are weighed against the built-in reader's.
import { primaryLanguage } from '../../../../clinical/forms/index.js';
import {
  BASE_LANGUAGE,
  type Context,
  type Fact,
  loadPack,
  type Quote,
  type Reading,
} from '../../../../clinical/language/index.js';
import type { Terminology } from '../../../../clinical/terminology/index.js';
import { areRelated, implies, isNoKnownAllergy } from '../../findings.js';
import { wordsIn } from '../../guards.js';
import type { Engine } from '../../annotations.js';
import type { WeighedFact } from '../volunteered.js';
import type { CheckedReply } from './check.js';

/** More guesses than this in one turn would bury the patient in questions. */
const MOST_GUESSES = 3;

export interface Weighing {
  text: string;
  context: Context;
  reading: Reading;
  terminology: Terminology;
  /** The language of the pack that read it. */
  language?: string;
  by: Engine;
}

export const overlap = (a: Quote, b: Quote): boolean => a.start < b.end && b.start < a.end;

/** A model's word is not enough: by naming another language, it would escape the reader's checks. */
export function isForeign({ language }: CheckedReply, weighing: Weighing): boolean {
  const { text, reading, language: own = BASE_LANGUAGE } = weighing;
  const named = new Set(reading.facts.flatMap((fact) => wordsIn(fact.text)));
  const words = wordsIn(text).filter((word) => /^\p{L}+$/u.test(word) && !/^[a-z]$/.test(word) && !named.has(word));
  const strange = words.filter((word) => !loadPack(own).language.isOrdinary(word));
  return primaryLanguage(language) !== own && strange.length > 0 && strange.length * 2 >= words.length;
}

/** The stretches of the message that give orders to the system, each to the end of its sentence. */
export function ordersIn({ text, language: own = BASE_LANGUAGE }: Weighing): Quote[] {
  const { language } = loadPack(own);
  const passage = language.parse(text, language.tokenise(text), []);
  return passage
    .cues('scope.instruction')
    .map((cue) => passage.quote({ from: cue.from, to: passage.clauseOf(cue).sentence.to }));
}

function isSameFact(a: Fact, b: Fact): boolean {
  return (
    a.kind === b.kind &&
    (a.concept && b.concept ? a.concept === b.concept : a.text.toLowerCase() === b.text.toLowerCase())
  );
}

/** Whether both cannot be true: knee pain with no joint pain, say, but not joint pain with no knee pain. */
function contradicts(a: Fact, b: Fact, terminology: Terminology): boolean {
  const [present, absent] = a.status === 'present' ? [a, b] : [b, a];
  if (present.status !== 'present' || absent.status !== 'absent' || a.kind !== b.kind) return false;
  return isSameFact(a, b) || implies(present.concept, absent.concept, terminology);
}

function weighOwn(fact: Fact, proposed: Fact[], { terminology, by }: Weighing): WeighedFact {
  if (proposed.some((other) => contradicts(fact, other, terminology))) return { ...fact, doubt: 'disputed' };
  return proposed.some((other) => isSameFact(fact, other) && other.status === fact.status) ? { ...fact, by } : fact;
}

/**
 * The facts of both engines. Where they agree, the fact stands. Where they disagree, or the model alone reads
 * something into English words, the patient is asked. What the model alone reads in another language stands.
 */
export function weighFacts(reply: CheckedReply, weighing: Weighing): WeighedFact[] {
  const { reading, context, terminology, by } = weighing;
  const orders = ordersIn(weighing);
  const proposed = reply.facts.filter((fact) => !orders.some((order) => overlap(order, fact)));
  const isCovered = (fact: Fact): boolean =>
    reading.facts.some(
      (own) =>
        isSameFact(own, fact) ||
        contradicts(own, fact, terminology) ||
        (own.kind === fact.kind && implies(own.concept, fact.concept, terminology)),
    );
  const added = proposed.filter(
    (fact, at) => !isCovered(fact) && proposed.findIndex((other) => isSameFact(other, fact)) === at,
  );
  const own = reading.facts.map((fact) => weighOwn(fact, proposed, weighing));
  if (isForeign(reply, weighing)) return [...own, ...added.map((fact) => ({ ...fact, by }))];

  const isWithheld = reading.intent?.kind === 'unsure' || reading.intent?.kind === 'decline';
  const isKnown = (fact: Fact): boolean =>
    context.known?.some((known) => areRelated(known, fact.concept, terminology)) ?? false;
  const guesses = added.filter((fact) => !isWithheld && fact.status === 'present' && fact.concept && !isKnown(fact));
  const hasAllergy = reading.facts.some(({ kind }) => kind === 'allergy');
  return [
    ...own,
    ...guesses
      .filter((fact) => !(hasAllergy && isNoKnownAllergy(fact)))
      .slice(0, MOST_GUESSES)
      .map((fact): WeighedFact => ({
        ...fact,
        by,
        doubtful: true,
        dose: undefined,
        reaction: undefined,
        relative: undefined,
      })),
  ];
}
