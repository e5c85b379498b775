import editDistance from 'damerau-levenshtein';
import type { Match, Token } from '../../../clinical/language/index.js';

/** Finds single words that a phrase matcher misses. */
export interface WordFinder<Value> {
  /** Cues that the reader took for a slip ("SGPT" for "Sept"), and cues with a slip of their own ("creatnine"). */
  respelt(text: string, tokens: Token[]): Match<Value>[];
  /** Whether the word is a cue with an ending. A stem alone would find the cue "feelings" in "feels". */
  extendsCue(word: string): boolean;
  /** Words that hold a telling part, such as the "nephr" of "hydronephrotic". */
  byPart(text: string, tokens: Token[]): Match<Value>[];
}

const SPELT_WORD = /^\p{Script=Latin}+$/u;
/** Shorter cues are mostly abbreviations, which take a plural at most: a "cage" is no CAG. */
const SHORTEST_INFLECTED = 4;
const SHORTEST_REPAIRED = 7;
const SHORTEST_WITH_TWO_SLIPS = 11;

function group<Value>(entries: (readonly [string, Value])[]): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const [word, value] of entries)
    if (SPELT_WORD.test(word)) groups.set(word, [...(groups.get(word) ?? []), value]);
  return groups;
}

function matchEach<Value>(
  text: string,
  tokens: Token[],
  valuesOf: (typed: string, token: Token) => Value[] | undefined,
): Match<Value>[] {
  const matches: Match<Value>[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.type !== 'word') continue;
    const values = valuesOf(text.slice(token.start, token.end).toLowerCase(), token);
    if (values) matches.push({ from: at, to: at + 1, values, negated: false, exact: false });
  }
  return matches;
}

export function createWordFinder<Value>(
  phrases: (readonly [string, Value])[],
  parts: (readonly [string, Value])[],
  isOrdinary: (word: string) => boolean,
): WordFinder<Value> {
  const [byWord, byPart] = [group(phrases), group(parts)];
  const longWords = [...byWord.keys()].filter(({ length }) => length >= SHORTEST_REPAIRED);
  const anyPart = new RegExp([...byPart.keys()].sort((a, b) => b.length - a.length).join('|'));

  function repair(typed: string): string | undefined {
    if (typed.length < SHORTEST_REPAIRED || isOrdinary(typed)) return undefined;
    const slips = typed.length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1;
    return longWords.find(
      (word) =>
        word[0] === typed[0] &&
        Math.abs(word.length - typed.length) <= slips &&
        editDistance(word, typed).steps <= slips,
    );
  }

  return {
    extendsCue: (word) =>
      [1, 2, 3].some((ending) => {
        const cue = word.slice(0, -ending);
        return byWord.has(cue) && (cue.length >= SHORTEST_INFLECTED || word === `${cue}s`);
      }),
    respelt: (text, tokens) =>
      matchEach(
        text,
        tokens,
        (typed, { word }) => (typed === word ? undefined : byWord.get(typed)) ?? byWord.get(repair(typed) ?? ''),
      ),
    byPart: (text, tokens) => matchEach(text, tokens, (typed) => byPart.get(anyPart.exec(typed)?.[0] ?? '')),
  };
}
