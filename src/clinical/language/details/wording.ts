import type { Scene } from '../scene.js';
import { positions, type Span } from '../span.js';

const LONGEST = 12;

/** The patient's phrase as a note can use it, or nothing where it is a sentence, has a negative or a slip of the pen. */
export function wordingOf({ passage, language }: Scene, span: Span): string | undefined {
  const { article, space } = language.grammar.wording;
  const phrase = passage.trim(span, 'filler', 'conjunction');
  const isSentence = passage.holds(phrase, 'pronoun', 'auxiliary', 'not');
  const isTangled = passage.has(
    ['correction', 'scope.negation', 'scope.uncertain', 'reply.unsure', 'joint.but'],
    phrase,
  );
  const words = positions(phrase).flatMap((at) => passage.tokens[at] ?? []);
  const hasOtherMarks = words.some(({ type, word }) => type === 'mark' && word !== ',');
  if (isSentence || isTangled || hasOtherMarks || words.length === 0 || words.length > LONGEST) return undefined;
  if (words.some(({ guessed }) => guessed)) return undefined;
  return words
    .map((token, at) => {
      const word = passage.is(phrase.from + at, 'possessive') ? article : token.word;
      if (passage.is(phrase.from + at, 'filler')) return space + passage.text.slice(token.start, token.end);
      return at === 0 || token.type === 'mark' ? word : space + word;
    })
    .join('');
}

/** Fills the `{name}` slots of one of the grammar's templates. */
export function fill(template: string, slots: Record<string, string>): string {
  return template.replace(/\{(\w+)\}/g, (_slot, name: string) => slots[name] ?? '').trim();
}
