import { expand } from 'brace-expansion';
import { z } from 'zod';
import { canonical, RXNORM, SNOMED } from '../../core/canonical.js';
import { listContent, readContent } from '../../core/content.js';
import { AnteroomError } from '../../core/errors.js';
import { memoize } from '../../core/memoize.js';
import { CONCEPT_KINDS, type Concept, type ConceptKind, type Topic } from './concept.js';

/** The language of the staff pages and the note, and of whatever another pack leaves unworded. */
export const BASE_LANGUAGE = 'en';

/** Holds the concepts for which no standard code may be shipped. */
export const OWN_CONCEPTS = canonical('CodeSystem', 'concept');

const id = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/);
const code = z.string().regex(/^\d+$/);
const texts = z.array(z.string().min(1)).default([]);

const CONCEPT_FILE = z.strictObject({
  kind: z.enum(CONCEPT_KINDS),
  concepts: z.record(
    id,
    z.strictObject({
      snomed: code.optional(),
      rxnorm: code.optional(),
      display: z.string().min(1),
      broader: texts,
      topics: texts,
      composes: z.strictObject({ finding: id, site: id }).optional(),
      paired: z.boolean().optional(),
    }),
  ),
});

const LEXICON_FILE = z.record(
  id,
  z.strictObject({ name: z.string().min(1), term: z.string().optional(), phrases: texts, hints: texts }),
);

const TOPIC_FILE = z.strictObject({ systems: z.record(id, z.string()), others: z.record(id, z.string()) });

function mergeUnique<Entry>(files: (readonly [string, Record<string, Entry>])[]): Map<string, Entry> {
  const merged = new Map<string, Entry>();
  for (const [path, entries] of files) {
    for (const [key, entry] of Object.entries(entries)) {
      if (merged.has(key)) throw new AnteroomError('invalid', `${path}: ${key} is defined twice`);
      merged.set(key, entry);
    }
  }
  return merged;
}

function spellOut(patterns: string[]): string[] {
  const phrases = patterns.flatMap((pattern) => (pattern.includes('{') ? expand(pattern) : pattern));
  return [...new Set(phrases.map((phrase) => phrase.toLowerCase().replace(/\s+/g, ' ').trim()))];
}

export function readTopics(): Topic[] {
  const { systems, others } = readContent('terminology/topics.yaml', TOPIC_FILE);
  return Object.entries({ ...systems, ...others }).map(([key, display]) => ({
    id: key,
    display,
    system: key in systems,
  }));
}

const readDefinitions = memoize((folder) =>
  mergeUnique(
    listContent(folder).map((path) => {
      const { kind, concepts } = readContent(path, CONCEPT_FILE);
      return [path, Object.fromEntries(Object.entries(concepts).map(([key, entry]) => [key, { ...entry, kind }]))];
    }),
  ),
);

const readLexicon = memoize((folder) =>
  mergeUnique(listContent(folder).map((path) => [path, readContent(path, LEXICON_FILE)])),
);

/** Drugs and tests are written in Latin letters in any language. A name of one word needs no grammar to read it. */
function borrowedNames(kind: ConceptKind, { name, phrases }: { name: string; phrases: string[] }): string[] {
  if (kind !== 'medication' && kind !== 'procedure') return [];
  return [name, ...phrases.filter((phrase) => /^[a-z]{3,}$/.test(phrase))];
}

/** The concepts as their files state them, each joined to its wordings in one language. */
export function readConcepts(language: string): Concept[] {
  const definitions = readDefinitions('terminology/concepts');
  const folder = `terminology/lexicons/${language}`;
  const lexicon = readLexicon(folder);
  const baseLexicon = readLexicon(`terminology/lexicons/${BASE_LANGUAGE}`);
  const orphan = [...lexicon.keys()].find((key) => !definitions.has(key));
  if (orphan) throw new AnteroomError('invalid', `${folder}: ${orphan} is not a concept`);

  return [...definitions].map(([key, { snomed, rxnorm, display, ...definition }]) => {
    const base = baseLexicon.get(key);
    if (!base)
      throw new AnteroomError('invalid', `terminology/lexicons/${BASE_LANGUAGE}: the concept ${key} has no wording`);
    const words = lexicon.get(key) ?? { ...base, phrases: [], hints: [] };
    const borrowed = words === base ? [] : borrowedNames(definition.kind, base);
    const term = words.term ?? words.name;
    return {
      ...definition,
      id: key,
      coding: { system: snomed ? SNOMED : rxnorm ? RXNORM : OWN_CONCEPTS, code: snomed ?? rxnorm ?? key, display },
      name: words.name,
      term,
      phrases: spellOut([words.name, term, ...words.phrases, ...borrowed]),
      hints: spellOut(words.hints),
    };
  });
}
