// Finds every phrase of every wording. The lexicon's matcher keeps only the longest, where wordings need them all.
import measure from 'damerau-levenshtein';
import type { Language, Span, Token } from '../../../clinical/language/index.js';
import { isA } from '../../../clinical/language/index.js';
import type { Part } from './wordings.js';

interface Node {
  next: Map<string, Node>;
  parts: Set<Part>;
}

export type PhraseFinder = (text: string, tokens: Token[]) => Map<Part, Span[]>;

const GAP = '*';
const EXACT = '=';
const LONGEST_GAP = 3;
const MOST_SKIPS = 4;
const SHORTEST_SLIP = 5;

const createNode = (): Node => ({ next: new Map(), parts: new Set() });
const exactKey = (word: string): string => `"${word}`;

function isSkippable(token: Token): boolean {
  return (
    isA(token, 'article', 'possessive', 'intensifier', 'adverb', 'auxiliary', 'linking', 'side') && !isA(token, 'not')
  );
}

/** The word as typed, where spelling repair took it for another: the dictionary lacks "raped", and has "rapid". */
function misrepaired(text: string, tokens: Token[], at: number, spellings: Set<string>): string | undefined {
  const token = tokens[at];
  if (!token || tokens[at - 1]?.start === token.start || tokens[at + 1]?.start === token.start) return undefined;
  const typed = text.slice(token.start, token.end).toLowerCase();
  return /^[a-z]+$/.test(typed) && typed !== token.word && !spellings.has(typed) ? typed : undefined;
}

/** "My arm's gone dead" speaks of one arm, though the token is "arms". */
function withoutClitic(text: string, token: Token | undefined): string | undefined {
  const typed = token ? text.slice(token.start, token.end).toLowerCase() : '';
  const bare = /^([a-z]+)['’]s$/.exec(typed)?.[1];
  return bare && token?.word === `${bare}s` ? bare : undefined;
}

/** The known forms one slip away. The reader repairs spelling towards its own words only. */
function oneSlipFrom(form: string, forms: Set<string> | Map<string, string>): string[] {
  if (form.length < SHORTEST_SLIP || forms.has(form)) return [];
  return [...forms.keys()].filter(
    (known) =>
      known[0] === form[0] &&
      known.length >= SHORTEST_SLIP &&
      Math.abs(known.length - form.length) <= 1 &&
      measure(form, known).steps === 1,
  );
}

export function indexPhrases(parts: Part[], language: Language): PhraseFinder {
  const spellings = new Set(Object.values(language.grammar.spellings).flat());
  // "Min" and "minutes" are one word.
  const units = new Map(
    Object.entries(language.grammar.units).flatMap(([unit, words]) => words.map((word) => [word, `#${unit}`])),
  );
  const keptAsTyped = new Set<string>();
  const stems = new Set<string>();
  // A slip in an ending leaves no stem to compare: "pumpng".
  const stemsByWord = new Map<string, string>();

  function keysOf(phrase: string): string[] {
    return phrase.split(/(\*|<[a-z]+>|=\S+)/).flatMap((piece) => {
      if (piece === GAP || piece.startsWith('<')) return [piece];
      return language.tokenise(piece).map(({ word, stem }, at, tokens) => {
        const typed = misrepaired(piece, tokens, at, spellings);
        if (typed) keptAsTyped.add(typed);
        stems.add(stem);
        stemsByWord.set(word, stem);
        return typed || piece.startsWith(EXACT) ? exactKey(typed ?? word) : (units.get(word) ?? stem);
      });
    });
  }

  function slipKeys(word: string, stem: string): string[] {
    if (stems.has(stem)) return [];
    const words = oneSlipFrom(word, stemsByWord).flatMap((near) => [exactKey(near), stemsByWord.get(near) ?? near]);
    return [...new Set([...oneSlipFrom(stem, stems), ...words])];
  }

  const root = createNode();
  for (const part of parts) {
    for (const phrase of part.phrases) {
      let node = root;
      for (const key of keysOf(phrase)) {
        const child = node.next.get(key) ?? createNode();
        node.next.set(key, child);
        node = child;
      }
      node.parts.add(part);
    }
  }

  return (text, tokens) => {
    const found = new Map<Part, Span[]>();
    const keys = tokens.map(({ word, stem, classes }, at) => {
      const typed = misrepaired(text, tokens, at, spellings);
      if (typed && keptAsTyped.has(typed)) return [exactKey(typed)];
      const slips = language.isOrdinary(word) ? [] : slipKeys(word, stem);
      return [
        units.get(word) ?? stem,
        exactKey(withoutClitic(text, tokens[at]) ?? word),
        ...classes.map((name) => `<${name}>`),
        ...slips,
      ];
    });

    function record(part: Part, from: number, to: number): void {
      const spans = found.get(part) ?? [];
      if (spans.at(-1)?.from !== from || spans.at(-1)?.to !== to) spans.push({ from, to });
      found.set(part, spans);
    }

    function walk(node: Node, from: number, at: number, skips: number, gap: number): void {
      const token = tokens[at];
      if (!token) return;
      for (const key of keys[at] ?? []) {
        const child = node.next.get(key);
        if (!child) continue;
        for (const part of child.parts) record(part, from, at + 1);
        if (child.next.size > 0) walk(child, from, at + 1, skips, 0);
        const afterGap = child.next.get(GAP);
        if (afterGap) walk(afterGap, from, at + 1, skips, LONGEST_GAP);
      }
      if (node === root) return;
      if (isSkippable(token) && skips < MOST_SKIPS) walk(node, from, at + 1, skips + 1, gap);
      else if (gap > 0 && token.type !== 'mark' && !isA(token, 'not')) walk(node, from, at + 1, skips, gap - 1);
    }

    for (let from = 0; from < tokens.length; from++) walk(root, from, from, 0, 0);
    return found;
  };
}
