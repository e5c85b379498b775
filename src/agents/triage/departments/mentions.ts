import {
  contains,
  cover,
  createScope,
  type Fact,
  type LanguagePack,
  loadPack,
  type Match,
  overlaps,
  type Scope,
  type Span,
  type Token,
} from '../../../clinical/language/index.js';
import type { Concept } from '../../../clinical/terminology/index.js';
import type { Account } from '../history.js';
import { loadCues, type Vote } from './cues.js';
import { weighAtSite, weightsOf } from './evidence.js';
import { type Circumstance, peakOf, strongest, type Weights } from './format.js';

/** Words of an account that speak for some specialties, and that the patient did not deny. */
export interface Mention {
  /** The same for each mention of one thing. */
  key: string;
  quote: string;
  concept?: Concept;
  /** Its place, and whatever else the same words name. */
  others: Concept[];
  weights: Weights;
  /** From 0 to 1: how far it is true of the patient now. */
  standing: number;
  /** It lies in the account's first line or sentence. */
  opens: boolean;
}

export interface Survey {
  tokens: Token[];
  isDenied(span: Span): boolean;
  mentions: Mention[];
  /** The words that show each. */
  circumstances: Map<Circumstance, string>;
  ageInYears?: number;
}

interface Candidate extends Span {
  concept?: Concept;
  others: Concept[];
  weights: Weights;
  negated: boolean;
  /** The share that the way it was found leaves it. */
  trust: number;
}

const TRUST = { guess: 0.5, bareSite: 0.7, medicine: 0.8 };
const STANDING = { relative: 0.1, past: 0.55, background: 0.5, supposed: 0.75, trigger: 0.35 };

/** These are always told in the past, and still matter. */
const LASTING: Circumstance[] = ['sexual-exposure', 'travel'];

function spanOf({ text, quote, start, end }: Fact, tokens: Token[]): Span {
  const offset = quote.indexOf(text);
  const [first, last] = offset < 0 ? [start, end] : [start + offset, start + offset + text.length];
  const from = tokens.findIndex((token) => token.end > first);
  return {
    from,
    to:
      Math.max(
        from,
        tokens.findLastIndex((token) => token.start < last),
      ) + 1,
  };
}

/** The reader's facts, and the terminology's words where it made no fact, as in "could it be gout?". */
function findConcepts({ reading }: Account, tokens: Token[], { language, terminology }: LanguagePack): Candidate[] {
  const facts = reading.facts.flatMap((fact): Candidate[] => {
    const { concept, kind } = fact;
    if (!concept) return [];
    const site = fact.place?.concept;
    const isPlaced = site && site.id !== concept.composes?.site;
    const isAside = kind === 'allergy' && concept.kind === 'medication';
    const trust = (fact.doubtful ? TRUST.guess : 1) * (kind === 'medication' ? TRUST.medicine : 1);
    const own = weightsOf(concept, terminology);
    const weights = isPlaced ? weighAtSite(own, weightsOf(site, terminology)) : own;
    const others = isPlaced ? [site] : [];
    return [{ ...spanOf(fact, tokens), concept, others, weights, negated: fact.status === 'absent' || isAside, trust }];
  });
  const rest = language.literal(tokens, language.lexicon.find(tokens)).flatMap((match): Candidate[] => {
    const sense = match.values.find(({ hint }) => !hint) ?? match.values[0];
    if (!sense || facts.some((fact) => overlaps(fact, match))) return [];
    const { concept, hint } = sense;
    const isSite = concept.kind === 'body-site';
    if (isSite && facts.some((fact) => concept.id === (fact.others[0]?.id ?? fact.concept?.composes?.site))) return [];
    const trust = hint ? TRUST.guess : isSite ? TRUST.bareSite : 1;
    return [{ ...match, concept, others: [], weights: weightsOf(concept, terminology), trust }];
  });
  return [...facts, ...rest];
}

function toCandidate({ from, to, values, negated }: Match<Vote>): Candidate {
  return {
    from,
    to,
    negated,
    others: [],
    weights: strongest(...values.map((vote) => new Map(vote ? [vote] : []))),
    trust: 1,
  };
}

/** Where a concept and a cue share words, the longer stands. On the very same words, both count as one. */
function combine(concepts: Candidate[], cues: Candidate[]): Candidate[] {
  const isInside = (inner: Span, outer: Span): boolean => contains(outer, inner) && !contains(inner, outer);
  const keptConcepts = concepts.filter((concept) => !cues.some((cue) => isInside(concept, cue)));
  const keptCues = cues.filter((cue) => {
    const host = keptConcepts.find((concept) => contains(concept, cue));
    if (!host) return true;
    if (!isInside(cue, host) || peakOf(cue.weights) > peakOf(host.weights)) {
      const isOverruled = cue.weights.size === 0 || host.trust === TRUST.guess;
      host.weights = isOverruled ? cue.weights : strongest(host.weights, cue.weights);
      host.trust = Math.max(host.trust, TRUST.medicine);
    }
    return false;
  });
  return [...keptConcepts, ...keptCues];
}

/** In order. Readings that share words become one, so that no words count twice. */
function mergeOverlaps(candidates: Candidate[]): Candidate[] {
  const merged: Candidate[] = [];
  for (const next of candidates.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (!last || !overlaps(last, next) || last.negated !== next.negated) {
      merged.push(next);
      continue;
    }
    const [main, minor] = peakOf(next.weights) > peakOf(last.weights) ? [next, last] : [last, next];
    const others = [...main.others, ...minor.others, ...(minor.concept ? [minor.concept] : [])];
    merged[merged.length - 1] = {
      ...main,
      ...cover(last, next),
      others,
      weights: strongest(main.weights, minor.weights),
    };
  }
  return merged;
}

function standingOf(scope: Scope): number {
  if (scope.trigger) return STANDING.trigger;
  return (scope.past || scope.resolved ? STANDING.past : 1) * (scope.hypothetical ? STANDING.supposed : 1);
}

function survey(account: Account): Survey {
  const pack = loadPack(account.language);
  const cues = loadCues(account.language);
  const tokens = pack.language.tokenise(account.text);
  const named = combine(findConcepts(account, tokens, pack), cues.votes.find(tokens).map(toCandidate));
  const parts = cues.findParts(tokens).filter((part) => !named.some((other) => overlaps(other, part)));
  const candidates = mergeOverlaps([...named, ...parts.map(toCandidate)]);
  const passage = pack.language.parse(account.text, tokens, candidates);
  const scopeOf = createScope(passage);
  const found = cues.circumstances.find(tokens);
  const follows = (name: Circumstance, span: Span): boolean =>
    found.some(
      (cue) => cue.values.includes(name) && cue.from <= span.from && contains(passage.clauseOf(span).sentence, cue),
    );

  const affirmed = candidates
    .filter(({ negated, weights, concept }) => !negated && (weights.size > 0 || concept))
    .map((candidate) => ({ candidate, scope: scopeOf(candidate) }))
    .filter(({ scope }) => !scope.negated && !scope.instruction);
  // "My husband has chest pain" is about the patient, where little else is.
  const isMostlyOthers = affirmed.filter(({ scope }) => scope.other).length * 2 > affirmed.length;
  const isProxy = isMostlyOthers || account.reading.speaksFor !== undefined;
  const mentions = affirmed.map(({ candidate, scope }): Mention => {
    const { quote } = passage.quote(candidate);
    const isRelatives = (scope.other && !isProxy) || follows('family-history', candidate);
    const aside = isRelatives ? STANDING.relative : follows('background', candidate) ? STANDING.background : 1;
    const { concept, others, weights, trust } = candidate;
    const opens = passage.clauseOf(candidate).sentence.from === passage.clauses[0]?.sentence.from;
    const place = pack.terminology.isSensation(concept) ? others[0]?.id : undefined;
    const key = concept ? [concept.id, place].join(' ') : quote.toLowerCase();
    return { key, quote, concept, others, weights, standing: trust * aside * standingOf(scope), opens };
  });

  const circumstances = new Map<Circumstance, string>();
  for (const match of found.toReversed()) {
    const { negated, past, other } = scopeOf(match);
    const names = match.values.filter((name) => name === 'child' || name === 'newborn' || !other || isProxy);
    const current = names.filter((name) => !past || LASTING.includes(name));
    if (!negated) for (const name of current) circumstances.set(name, passage.quote(match).quote);
  }
  const age = cues.ages.find(tokens).find((match) => !scopeOf(match).past);
  const count = age && tokens.slice(age.from, age.to).find(({ value }) => value !== undefined)?.value;
  const ageInYears = count === undefined ? undefined : count * (age?.values[0] ?? 1);
  return { tokens, isDenied: (span) => scopeOf(span).negated, mentions, circumstances, ageInYears };
}

const surveyed = new WeakMap<Account, Survey>();

/** All that one account says about where the patient should go. The ranking and the Inquirer share the work. */
export function surveyOf(account: Account): Survey {
  const result = surveyed.get(account) ?? survey(account);
  surveyed.set(account, result);
  return result;
}
