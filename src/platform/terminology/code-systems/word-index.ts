import { sql } from 'kysely';
import type { Queries } from '../../store/index.js';
import { scoreOf } from './text-search.js';

/** What a search needs of a release. Its words, with the terms that have them, stay in the database. */
export interface WordIndex {
  id: number;
  size: number;
  termConcepts: Int32Array;
  termLengths: Uint8Array;
  /** A byte for each term. A new one for each search would keep the garbage collector busy. */
  scratch: Uint8Array;
}

/** A driver's buffer need not be aligned, and is then copied. */
export function integersIn(bytes: Uint8Array): Int32Array {
  const { buffer, byteOffset, length } = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(buffer, byteOffset, length / 4);
}

/** Each term's progress is twice the number of the filter's words that it has matched, plus 1 if it opens with the first. */
function markTerms(occurrences: Int32Array, wordsBefore: number, progress: Uint8Array): void {
  for (let at = 0; at < occurrences.length; at++) {
    const occurrence = occurrences[at] ?? 0;
    const before = progress[occurrence >> 1] ?? 0;
    if (wordsBefore === 0) progress[occurrence >> 1] = before | 2 | (occurrence & 1);
    else if (before >> 1 === wordsBefore) progress[occurrence >> 1] = before + 2;
  }
}

function scoresOf(
  { size, termConcepts, termLengths }: WordIndex,
  occurrences: Int32Array,
  progress: Uint8Array,
  words: number,
): Uint16Array {
  const scores = new Uint16Array(size);
  for (let at = 0; at < occurrences.length; at++) {
    const term = (occurrences[at] ?? 0) >> 1;
    const reached = progress[term] ?? 0;
    if (reached >> 1 < words) continue;
    const concept = termConcepts[term] ?? 0;
    const score = scoreOf(reached % 2 === 1, termLengths[term] ?? 0, 'imported');
    scores[concept] = Math.min(scores[concept] || score, score);
  }
  return scores;
}

/** Intersects the occurrences of each word. No query plan can make it slow, as one over ranked rows could. */
export async function searchWords(db: Queries, release: WordIndex, words: string[]): Promise<Uint16Array> {
  const found: Int32Array[] = [];
  for (const word of words) {
    const { rows } = await sql<{ occurrences: Uint8Array | null }>`
      select string_agg(occurrences, ''::bytea) as occurrences from terminology_words
      where release = ${release.id} and word >= ${word} and word < ${`${word}\u{10FFFF}`}`.execute(db);
    found.push(integersIn(rows[0]?.occurrences ?? new Uint8Array()));
  }
  // Nothing is awaited from here on, so no other search can be using it.
  const progress = release.scratch.fill(0);
  for (const [index, occurrences] of found.entries()) markTerms(occurrences, index, progress);
  return scoresOf(release, found.at(-1) ?? new Int32Array(), progress, words.length);
}
