// Gives each finding of a clause its own words, so that a side or a severity goes to the finding that it describes.
import { type Entry, isA, NORMAL, UNCHANGED, type Vocabulary } from '../vocabulary/index.js';
import type { Cue, Piece } from './lexicon.js';

export interface Phrase {
  head: Piece;
  finding: Entry;
  /** The head's place among the pieces of the clause. */
  at: number;
  /** What joins it to the phrase before. */
  link?: Cue;
  before: Piece[];
  after: Piece[];
  /** Words of the phrase before that describe this one too. */
  shared?: Piece[];
}

export const cues =
  (...names: Cue[]): ((piece: Piece | undefined) => boolean) =>
  (piece) =>
    piece?.cue !== undefined && names.includes(piece.cue);

export const isListing = cues('comma', 'and', 'or', 'slash');
const isLinking = cues(
  'with',
  'suggests',
  'means',
  'either',
  'there',
  'deny',
  'doubt',
  'advice',
  'supposing',
  'history',
);
export const isSeparator = (piece: Piece | undefined): boolean => isListing(piece) || isLinking(piece);
const isPreposition = cues('at', 'near', 'tip');
const isPredicate = cues('verb', 'denyBack', 'doubtBack');

/** Cuts the pieces before each one that passes the test. */
export function cutAt(pieces: Piece[], test: (piece: Piece) => boolean): Piece[][] {
  const runs: Piece[][] = [[]];
  for (const piece of pieces) {
    if (test(piece)) runs.push([piece]);
    else runs.at(-1)?.push(piece);
  }
  return runs;
}

const isAmbiguous = ({ finding, modifier, change, cue }: Piece): boolean =>
  Boolean(finding && (finding.needsSite || modifier || change || cue));

/** In "calcified granuloma" and "the effusion has enlarged", a word that could be a finding only describes one. */
function settle(run: Piece[], clause: Piece[], { compose, get }: Vocabulary): void {
  const firm = run.find((piece) => piece.finding && piece.finding.kind !== 'technique' && !isAmbiguous(piece));
  const names = ({ finding }: Piece, other: Piece | undefined): boolean =>
    Boolean(finding && other?.site && (finding.id === NORMAL || compose(finding, other.site)));

  function standsAlone(piece: Piece, at: number): boolean {
    const next = run[at + 1];
    const hasOtherUse = Boolean(piece.modifier ?? piece.change);
    if (hasOtherUse && next?.finding) return false;
    if (firm) {
      // Dictation leaves out the commas: "small effusion heart is enlarged".
      const subject = run
        .slice(0, at)
        .findLastIndex((other) => !isPredicate(other) && !other.severity && other.modifier?.id !== 'other');
      const isOwnSubject =
        names(piece, run[subject]) && !run.slice(Math.max(0, subject - 3), subject).some(isPreposition);
      return (isOwnSubject && !next?.finding) || (names(piece, next) && !run[at + 2]?.finding);
    }
    if (piece.finding?.composesOnly) return run.some((other) => names(piece, other));
    const isPlaced = run.some(({ site }) => site) || clause.some((other) => names(piece, other));
    return isPlaced || !hasOtherUse || !piece.finding?.needsSite;
  }

  for (const [at, piece] of run.entries()) {
    if (!piece.finding || !isAmbiguous(piece)) continue;
    if (standsAlone(piece, at)) {
      if (piece.modifier?.id !== 'borderline') piece.modifier = undefined;
      piece.change = piece.cue = undefined;
      continue;
    }
    // What is a matter of degree is denied by being normal: "vascular engorgement is within normal limits".
    if (piece.finding.id === NORMAL && firm?.finding?.composes?.prominence && isPredicate(run[at - 1]))
      piece.cue = 'denyBack';
    piece.finding = undefined;
  }
  // In "dialysis catheter tubing", the vaguer word adds nothing.
  const device = run.find(({ finding }) => finding?.kind === 'device');
  for (const piece of run) if (piece.finding?.vague && piece !== device) piece.finding = undefined;
  const stable = run.find(({ change }) => change === 'unchanged');
  const isOfSite = run.some(({ site }) => site) && !run.some((piece) => piece.finding || isPreposition(piece));
  if (stable && isOfSite && (run.some(isPredicate) || !isSeparator(run[0]))) stable.finding = get(UNCHANGED);
}

const opensPhrase = (piece: Piece): boolean =>
  Boolean(piece.severity ?? piece.modifier ?? piece.change) || piece.cue === 'indefinite' || piece.cue === 'size';

/** Whether a run such as ", left greater than right" or "and the left base" still belongs to the finding before it. */
function trails([, ...run]: Piece[], earlier: Piece[]): boolean {
  if (isPreposition(run[0]) || run.some(cues('tip', 'misplaced', 'wellPlaced'))) return true;
  const site = run.find((piece) => piece.site)?.site;
  if (!site) return !run.some(({ modifier }) => modifier) || !earlier.some(({ site: named }) => named);
  const last = earlier.findLast((piece) => piece.site)?.site;
  const isNeighbour = !last || last.lineage.some((id) => isA(site, id));
  return earlier.some(isPreposition) && isNeighbour && !opensPhrase(run[0] as Piece) && !run.some(isPredicate);
}

/** How many of the pieces between two findings belong to the first. */
function boundary(between: Piece[], { needsSite }: Entry): number {
  const [first = [], ...runs] = cutAt(between, isSeparator);
  if (runs.length === 0) {
    // "On the right small left ..." and "to the right by a large ..." close with the side.
    const side = first.findIndex((piece) => piece.side);
    const next = first[side + 1];
    const isClosed =
      next && opensPhrase(next) && (next.cue === 'indefinite' || first.slice(side + 1).some((piece) => piece.side));
    if (first[side - 1]?.cue === 'definite' && isClosed) return side + 1;
    const isPlaced = !needsSite && (isPreposition(first[0]) || isPredicate(first[0]));
    return isPlaced ? first.findLastIndex((piece) => piece.site ?? isPredicate(piece)) + 1 : 0;
  }
  const kept = [...first];
  for (const [at, run] of runs.slice(0, -1).entries()) {
    const isTip = run.some(cues('tip'));
    const isSidePair = run.length === 2 && run[1]?.side && !run[1].site && runs[at + 1]?.[0]?.cue === 'and';
    if ((isLinking(run[0]) && !isTip) || !trails(run, kept) || (isSidePair && !kept.some(isPreposition))) break;
    kept.push(...run);
  }
  return kept.length;
}

/** Drops an opening statement about something else: "The right hilum is hard to see and there is an effusion". */
function ownOpening(pieces: Piece[]): Piece[] {
  const cut = pieces.findLastIndex(cues('and', 'comma', 'there'));
  return cut > 0 && pieces.slice(0, cut).some(cues('verb')) && !pieces.some(cues('colon')) ? pieces.slice(cut) : pieces;
}

export function phrasesOf(clause: Piece[], vocabulary: Vocabulary): Phrase[] {
  for (const run of cutAt(clause, isSeparator)) settle(run, clause, vocabulary);
  const phrases: Phrase[] = [];
  for (const [at, head] of clause.entries()) {
    if (!head.finding) continue;
    const previous = phrases.at(-1);
    const between = clause.slice((previous?.at ?? -1) + 1, at);
    const cut = previous ? boundary(between, head.finding) : 0;
    if (previous) previous.after = between.slice(0, cut);
    const before = between.slice(cut);
    const link = previous && (before.findLast(isLinking) ?? before.findLast(isListing))?.cue;
    phrases.push({ head, finding: head.finding, at, link, before: ownOpening(before), after: [] });
  }
  const last = phrases.at(-1);
  if (last) last.after = clause.slice(last.at + 1);
  return phrases;
}
