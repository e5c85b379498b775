// Cuts a sentence into clauses, and settles the cues whose meaning depends on their neighbours.
import { NORMAL, type Vocabulary } from '../vocabulary/index.js';
import type { Cue, Piece } from './lexicon.js';
import { cues, isListing, isSeparator } from './phrases.js';

/** Far more than a dictated report without punctuation has. The work on a clause grows faster than its length. */
const LONGEST_CLAUSE = 300;

const isDenial = cues('deny', 'denyBack', 'not');
const isFiller = cues('at', 'definite', 'verb');

/** Whether a clause such as ", none on the left" starts here, which denies nothing that came before. */
function turnsToOtherSide(pieces: Piece[], at: number, clause: Piece[]): boolean {
  if (!isListing(pieces[at]) || !isDenial(pieces[at + 1]) || !clause.some(({ side }) => side)) return false;
  const rest = pieces.slice(at + 2, at + 7);
  return rest[0]?.cue !== undefined && rest.find((piece) => !isFiller(piece))?.side !== undefined;
}

/** Whether the next field of a one-line template starts here: "effusion: no, pneumothorax: yes". */
function opensField(pieces: Piece[], at: number, clause: Piece[]): boolean {
  if (pieces[at]?.cue !== 'comma' || !clause.some(cues('colon'))) return false;
  return pieces.slice(at + 1, at + 6).find(cues('colon', 'comma'))?.cue === 'colon';
}

function startsClause(pieces: Piece[], at: number, clause: Piece[]): boolean {
  if (clause.length >= LONGEST_CLAUSE || turnsToOtherSide(pieces, at, clause) || opensField(pieces, at, clause))
    return true;
  // "Enlarged but stable" is one statement.
  const [piece, next] = [pieces[at], pieces[at + 1]];
  // So is a tube "not in the stomach but in the duodenum".
  if (next?.cue === 'at' && clause.some(isDenial) && clause.some(({ finding }) => finding?.kind === 'device'))
    return false;
  return piece?.cue === 'restart' && !(next?.change && !next.finding && at + 2 === pieces.length);
}

function settleCue(piece: Piece, following: Piece[]): void {
  const [next] = following;
  if (piece.cue === 'excluding') {
    piece.cue = following.find((later) => later.finding ?? isSeparator(later))?.finding ? 'doubt' : 'doubtBack';
  } else if (
    piece.cue === 'doubt' &&
    piece.end - piece.start === 1 &&
    following.length === 1 &&
    cues('deny', 'verb')(next)
  ) {
    // The mark of "Pneumothorax? No" asks a template's question.
    piece.cue = 'colon';
  }
}

/** "The prior film showed an effusion" is history, unless the sentence goes on to say what became of it. */
function settleShowed(pieces: Piece[], at: number): Cue {
  const subject = pieces.slice(Math.max(0, at - 4), at);
  const isEarlier = subject.findLast(cues('earlier', 'comma', 'and', 'restart'))?.cue === 'earlier';
  const goesOn = pieces.slice(at + 1).some((piece) => piece.change ?? cues('affirm', 'denyBack')(piece));
  return isEarlier && !goesOn ? 'history' : 'verb';
}

/** A template's label is no finding when its answer is empty or names one itself: "Effusion: small left effusion". */
function dropLabel(clause: Piece[], { get }: Vocabulary): void {
  const colon = clause.findIndex(cues('colon'));
  if (colon < 0) return;
  const [label, answer] = [clause.slice(0, colon), clause.slice(colon + 1)];
  if (label.length === 1 && label[0]?.modifier?.id === 'other') label[0].modifier = undefined;
  const first = answer.find(
    (piece) => (piece.finding && !piece.modifier && !piece.change) || cues('with', 'comma')(piece),
  );
  const isNormal = first?.finding === get(NORMAL);
  if (isNormal && label.some(({ finding }) => finding?.kind === 'finding' && !finding.needsSite)) {
    Object.assign(first, { finding: undefined, cue: 'denyBack' });
  } else if (answer.length === 0 || (first?.finding && !isNormal)) {
    for (const piece of label) piece.finding = undefined;
    // "Lungs and pleura: small effusion" does not place the effusion in both.
    if (label.filter(({ site }) => site).length > 1) for (const piece of label) piece.site = undefined;
  }
}

export function clausesOf(pieces: Piece[], vocabulary: Vocabulary): Piece[][] {
  const clauses: Piece[][] = [];
  let clause: Piece[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (piece.cue === 'excluding' || piece.cue === 'doubt') settleCue(piece, pieces.slice(at + 1, at + 12));
    if (piece.cue === 'showed') piece.cue = settleShowed(pieces, at);
    if (at === 0 || startsClause(pieces, at, clause)) clauses.push((clause = []));
    clause.push(piece);
  }
  for (const each of clauses) dropLabel(each, vocabulary);
  return clauses;
}
