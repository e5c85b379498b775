// Checks on text that a model wrote.
import { z } from 'zod';
import { loadLanguage } from '../../clinical/language/index.js';
import type { Concept, Terminology } from '../../clinical/terminology/index.js';
import { readContent } from '../../core/content.js';

const GUARDS = z.strictObject({
  diagnosis: z.array(z.string()),
  advice: z.array(z.string()),
  course: z.array(z.string()),
});

/** The phrases with which a model would diagnose, advise or add a course of its own. */
export const loadForbiddenPhrases = (): string[] =>
  Object.values(readContent('guidance/en/model-guards.yaml', GUARDS)).flat();

/** In a script without spaces, each character counts as a word. */
export const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/\p{Ideographic}/gu, ' $& ')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The first forbidden phrase that `text` has and `source` does not. */
export function forbiddenPhraseIn(text: string, source: string, phrases: string[]): string | undefined {
  const [written, allowed] = [text, source].map((one) => ` ${wordsIn(one).join(' ')} `);
  return phrases.find((phrase) => {
    const words = ` ${wordsIn(phrase).join(' ')} `;
    return written?.includes(words) && !allowed?.includes(words);
  });
}

/** Each thing that a text names, affirmed or not, as the concepts that its words can mean. */
export function mentionsIn(text: string, terminology: Terminology): Concept[][] {
  const language = loadLanguage(terminology);
  const tokens = language.tokenise(text);
  return language
    .literal(tokens, language.lexicon.find(tokens))
    .map(({ values }) => values.filter(({ hint }) => !hint).map(({ concept }) => concept))
    .filter((concepts) => concepts.length > 0);
}

/** The first thing that `text` names and that none of `known` is, or is a kind of. */
export function unknownMentionIn(text: string, known: Concept[], terminology: Terminology): Concept | undefined {
  const parts = known.flatMap(({ composes }) => (composes ? [composes.finding, composes.site] : []));
  const ids = [...known.map(({ id }) => id), ...parts];
  return mentionsIn(text, terminology).find(
    (senses) => !senses.some((sense) => ids.some((id) => terminology.isA(id, sense.id))),
  )?.[0];
}
