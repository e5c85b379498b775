// How a label's words are looked for in an agent's output.
import levenshtein from 'damerau-levenshtein';

/** Words in lower case. Each Chinese character is one, and a decimal number stays whole. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKC').toLowerCase();
  return plain.match(/\p{Script=Han}|\d+(?:\.\d+)?|(?:(?!\p{Script=Han})\p{L})+/gu) ?? [];
}

/** A label gives its accepted wordings with a bar between them. */
export const alternativesOf = (label: string): string[] => label.split('|').map((wording) => wording.trim());

/** Whether the text holds one of the label's wordings, as whole words. */
export function holds(text: string, label: string): boolean {
  const spaced = (words: string): string => ` ${wordsOf(words).join(' ')} `;
  return alternativesOf(label).some((wording) => wordsOf(wording).length > 0 && spaced(text).includes(spaced(wording)));
}

/** From 0 to 1, by edit distance, whatever the order of the words. */
export function similarity(a: string[], b: string[]): number {
  return levenshtein(a.toSorted().join(' '), b.toSorted().join(' ')).similarity;
}
