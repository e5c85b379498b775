// Finds what a sentence says beside its findings, so that it is not lost from view.
import type { Concept, Passage } from '../schemas.js';
import type { Layout } from './layout.js';
import type { Piece } from './lexicon.js';
import { cues, isSeparator } from './phrases.js';
import type { Range } from './sentences.js';

/** Shorter words are grammar. */
const WORD = /\p{L}{4,}/gu;
const isRestart = cues('restart');
const isPositional = cues('tip', 'misplaced', 'wellPlaced');

export interface Unread extends Range {
  pieces: Piece[];
}

function hasUnknownWord({ start, end, pieces }: Unread, quote: string, { plain }: Layout): boolean {
  const starts = [start, ...pieces.map((piece) => piece.end)];
  return starts.some((from, at) => {
    const words = quote.slice(from, pieces[at]?.start ?? end).match(WORD);
    return words?.some((word) => !plain.has(word.toLowerCase()));
  });
}

/** The stretches between a sentence's joints that gave no finding and hold a word that we do not know. */
export function unreadIn(pieces: Piece[], { quote, start }: Passage, concepts: Concept[], layout: Layout): Unread[] {
  let open: Unread = { start: 0, end: quote.length, pieces: [] };
  const stretches = [open];
  for (const piece of pieces) {
    if (isSeparator(piece) || isRestart(piece)) {
      open.end = piece.start;
      stretches.push((open = { start: piece.start, end: quote.length, pieces: [] }));
    }
    open.pieces.push(piece);
  }
  const hasPosition = concepts.some(({ position }) => position);
  const isRead = (stretch: Unread): boolean =>
    concepts.some(({ mention: { focus } }) => focus.start < start + stretch.end && focus.end > start + stretch.start) ||
    (hasPosition && stretch.pieces.some(isPositional));
  return stretches
    .filter((stretch) => !isRead(stretch) && hasUnknownWord(stretch, quote, layout))
    .map((stretch) => {
      const words = quote.slice(stretch.start, stretch.end).replace(/[\s.;]{1,20}$/, '');
      const from = stretch.start + words.search(/[^\s,]/);
      return { ...stretch, start: start + from, end: start + stretch.start + words.length };
    });
}
