import { expand } from 'brace-expansion';
import { z } from 'zod';
import { canonical, RXNORM, SNOMED } from '../../core/canonical.js';
import { listContent, readContent } from '../../core/content.js';
import { AnteroomError } from '../../core/errors.js';
import { CONCEPT_KINDS, type Concept, type Topic } from './concept.js';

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

/** The concepts as their files state them, each joined to its wordings in one language. */
export function readConcepts(language: string): Concept[] {
  const definitions = mergeUnique(
    listContent('terminology/concepts').map((path) => {
      const { kind, concepts } = readContent(path, CONCEPT_FILE);
      return [path, Object.fromEntries(Object.entries(concepts).map(([key, entry]) => [key, { ...entry, kind }]))];
    }),
  );
  const folder = `terminology/lexicons/${language}`;
  const lexicon = mergeUnique(listContent(folder).map((path) => [path, readContent(path, LEXICON_FILE)]));
  const orphan = [...lexicon.keys()].find((key) => !definitions.has(key));
  if (orphan) throw new AnteroomError('invalid', `${folder}: ${orphan} is not a concept`);

  return [...definitions].map(([key, { snomed, rxnorm, display, ...definition }]) => {
    const words = lexicon.get(key);
    if (!words) throw new AnteroomError('invalid', `${folder}: the concept ${key} has no wording`);
    const term = words.term ?? words.name;
    return {
      ...definition,
      id: key,
      coding: { system: snomed ? SNOMED : rxnorm ? RXNORM : OWN_CONCEPTS, code: snomed ?? rxnorm ?? key, display },
      name: words.name,
      term,
      phrases: spellOut([words.name, term, ...words.phrases]),
      hints: spellOut(words.hints),
    };
  });
}
