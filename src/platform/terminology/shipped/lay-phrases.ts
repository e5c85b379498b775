import type { CodeSystem, ConceptMap, ConceptMapGroup, ConceptMapGroupElementTarget } from '@medplum/fhirtypes';
import type { Concept, Terminology } from '../../../clinical/terminology/index.js';
import { canonical, SNOMED } from '../../../core/canonical.js';
import { header, noticesFor } from './header.js';

export const LAY_PHRASES = canonical('CodeSystem', 'lay-phrase');

/** The code of a phrase is the phrase itself, as the lexicon spells it. */
export const asLayPhrase = (text: string): string =>
  text.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();

type Target = ConceptMapGroupElementTarget;

function targetOf({ coding: { code, display }, name, term, phrases }: Concept, phrase: string): Target {
  if ([display, name, term].some((own) => asLayPhrase(own) === phrase))
    return { code, display, equivalence: 'equivalent' };
  // A lexicon's phrase always implies its concept, and may say more: "splitting head".
  if (phrases.includes(phrase)) return { code, display, equivalence: 'subsumes' };
  return {
    code,
    display,
    equivalence: 'inexact',
    comment: 'The words only suggest this: confirm it with the patient.',
  };
}

function groupOf({ concepts }: Terminology, wordingsOf: (concept: Concept) => string[]): ConceptMapGroup {
  const targets = new Map<string, Target[]>();
  for (const concept of concepts.filter(({ coding }) => coding.system === SNOMED)) {
    for (const phrase of new Set(wordingsOf(concept).map(asLayPhrase))) {
      targets.set(phrase, [...(targets.get(phrase) ?? []), targetOf(concept, phrase)]);
    }
  }
  const doubtfulLast = (a: Target, b: Target): number =>
    Number(a.equivalence === 'inexact') - Number(b.equivalence === 'inexact');
  const element = [...targets].map(([code, target]) => ({ code, target: target.sort(doubtfulLast) }));
  return { source: LAY_PHRASES, target: SNOMED, element };
}

/** Every wording in the lexicon. It is ten times the stored map, and too much to index at each first start. */
export function everyLayPhrase(terminology: Terminology): ConceptMapGroup {
  return groupOf(terminology, ({ phrases, hints }) => [...phrases, ...hints]);
}

export function layPhraseSystem({ version }: Terminology): CodeSystem {
  const description = 'What patients say. The code of a phrase is the phrase, in lower case and with single spaces.';
  return {
    ...header('CodeSystem', 'lay-phrase', 'Lay phrases', description),
    version,
    caseSensitive: false,
    content: 'not-present',
  };
}

export function layPhraseMap(terminology: Terminology): ConceptMap {
  const description =
    'From what a patient says to SNOMED CT. This resource lists the usual lay name of each concept. ' +
    '$translate also knows every other wording in the lexicon.';
  return {
    ...header('ConceptMap', 'lay-phrase-to-snomed', 'Lay phrases to SNOMED CT', description),
    version: terminology.version,
    ...noticesFor([SNOMED]),
    group: [groupOf(terminology, ({ name }) => [name])],
  };
}
