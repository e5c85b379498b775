// Decides whether each finding of a clause is present, absent or uncertain, or is no finding at all.
import type { Change, Status } from '../schemas.js';
import type { Piece } from './lexicon.js';
import { cues, isListing, isSeparator, type Phrase } from './phrases.js';

export interface Verdict {
  /** Missing for advice, history and suppositions. */
  status?: Status;
  ended?: Change;
}

const isBackward = cues('denyBack', 'doubtBack', 'adviceBack');
const isVerb = cues('verb');
const isOr = cues('or', 'slash');
const isAside = cues('advice', 'supposing', 'history');
const FORWARD: Record<string, Status> = {
  deny: 'absent',
  denyBack: 'absent',
  doubt: 'uncertain',
  doubtBack: 'uncertain',
};

/** Words that nobody uses of something that is not there: "no pneumothorax, small left effusion". */
function soundsPresent({ before, after, link }: Phrase): boolean {
  const own = before.slice(before.findLastIndex(isListing) + 1);
  const isDescribed = ({ severity, side, modifier, change, cue }: Piece): boolean =>
    Boolean(severity ?? side) ||
    modifier?.grades === 'mild' ||
    (change !== undefined && change !== 'new') ||
    cue === 'affirm' ||
    cue === 'size' ||
    (link !== undefined && (cue === 'indefinite' || cue === 'definite' || cue === 'verb'));
  return own.some(isDescribed) || after.some(({ cue, change }) => cue === 'affirm' || change === 'unchanged');
}

/** Whether the phrase is one more item in the list that an earlier cue governs. */
function continuesList(phrases: Phrase[], index: number): boolean {
  const [phrase, previous] = [phrases[index] as Phrase, phrases[index - 1] as Phrase];
  const { link, before, finding } = phrase;
  if (link === 'suggests' || link === 'means' || link === 'either') return true;
  if (link === 'there' || finding.id === 'normal_appearance') return false;
  if (link === 'or' || link === 'slash') return true;
  if (previous.after.some(isVerb) || (link === undefined && before.some(isVerb))) return false;
  // "No pneumothorax with the chest tube in place" denies no tube.
  if (link === 'with' || before.some(cues('at', 'near'))) {
    if (finding.kind === 'device' || before.some(cues('definite'))) return false;
  }
  if (link === undefined && finding.kind === 'device' && previous.finding.kind !== 'device') return false;
  if (link === 'with') return !soundsPresent(phrase) && previous.finding.kind !== 'device';
  const end = phrases.slice(index + 1, index + 12).find((later) => later.link !== 'comma' && later.link !== undefined);
  const endsInOr = end?.link === 'or' && !before.some(cues('affirm', 'verb'));
  return endsInOr ? !(soundsPresent(phrase) && before.some(({ side }) => side)) : !soundsPresent(phrase);
}

/** A cue that looks back, such as "resolved", looks forward when it opens a phrase. */
function looksForward(clause: Piece[], at: number): boolean {
  let start = at - 1;
  while (start >= 0 && !isSeparator(clause[start]) && clause[start]?.cue !== 'colon' && !clause[start]?.finding)
    start--;
  if (clause[start]?.finding || isVerb(clause[at - 1])) return false;
  const next = clause.slice(at + 1, at + 12).find((piece) => piece.finding ?? isSeparator(piece));
  return next?.finding !== undefined;
}

/** The cue among a phrase's own opening words that governs it. */
function ownCue(clause: Piece[], phrase: Phrase, from: number): Piece | undefined {
  let governing: Piece | undefined;
  for (let at = from; at < phrase.at; at++) {
    const piece = clause[at] as Piece;
    const isDenial = governing?.cue === 'deny';
    if (isAside(piece)) governing = governing?.cue === 'supposing' ? governing : piece;
    else if (piece.cue === 'there')
      governing = governing?.cue === 'supposing' && !isListing(clause[at - 1]) ? governing : undefined;
    else if (isAside(governing) && !(governing?.cue === 'history' && (isListing(piece) || isVerb(piece)))) continue;
    else if (piece.cue === 'deny' || (isBackward(piece) && looksForward(clause, at))) governing = piece;
    else if (piece.cue === 'doubt' || piece.cue === 'suggests') governing = isDenial ? governing : piece;
    else if (governing?.cue === 'history') governing = undefined;
    else if (isDenial && (piece.cue === 'with' || (isListing(piece) && !isOr(piece) && soundsPresent(phrase)))) {
      governing = undefined;
    }
  }
  const last = phrase.before.at(-1);
  const negator = last?.cue === 'not' ? last : phrase.before.at(-2);
  if (negator?.cue === 'not' && (last === negator || last?.severity || last?.modifier))
    return { ...negator, cue: 'deny' };
  return governing;
}

function readForward(clause: Piece[], phrases: Phrase[]): Verdict[] {
  let governing: Piece | undefined;
  return phrases.map((phrase, index) => {
    const own = ownCue(clause, phrase, (phrases[index - 1]?.at ?? -1) + 1);
    const carries = index > 0 && governing !== undefined && continuesList(phrases, index);
    const isWeaker = own?.cue === 'suggests' && carries;
    const staysAside = isAside(governing) && governing?.cue !== 'history' && phrase.link !== 'there';
    if (!isWeaker && !staysAside) governing = own ?? (carries ? governing : undefined);
    if (!governing) return { status: 'present' };
    if (isAside(governing)) {
      // "Recommend a drain for the large right pneumothorax" still reports one.
      const isKnown =
        phrase.before.some(cues('definite')) && phrase.before.some((piece) => piece.side ?? piece.modifier);
      return { status: isKnown && governing.cue === 'advice' ? 'present' : undefined };
    }
    return { status: FORWARD[governing.cue ?? ''] ?? 'uncertain', ended: governing.ended };
  });
}

/** The cue after a finding that speaks of it: "has resolved", "cannot be excluded", ": no". */
function backwardCue(clause: Piece[], { after, at }: Phrase): Piece | undefined {
  for (const [offset, piece] of after.entries()) {
    const next = after[offset + 1];
    if (isBackward(piece) && !looksForward(clause, at + 1 + offset)) return piece;
    const isAnswer = piece.cue === 'deny' && !next && (offset === 0 || after[offset - 1]?.cue === 'colon');
    if (isAnswer || (piece.cue === 'deny' && after[offset - 1]?.cue === 'colon' && !next?.finding && !next?.site)) {
      return { ...piece, cue: 'denyBack' };
    }
    if (piece.cue === 'doubt' && (!next || isVerb(next))) return { ...piece, cue: 'doubtBack' };
    // What follows has another subject: "tube in the stomach, its tip is not seen".
    if (cues('with', 'there', 'tip', 'advice')(piece)) return undefined;
  }
  return undefined;
}

function readBackward(clause: Piece[], phrases: Phrase[], verdicts: Verdict[]): void {
  for (const [index, phrase] of phrases.entries()) {
    const cue = backwardCue(clause, phrase);
    if (!cue) continue;
    let isList = false;
    for (let at = index; at >= 0; at--) {
      const [{ link, before }, verdict] = [phrases[at] as Phrase, verdicts[at] as Verdict];
      if (verdict.status && verdict.status !== 'absent')
        verdicts[at] = { status: FORWARD[cue.cue ?? ''], ended: cue.ended };
      isList ||= link === 'and' || link === 'or' || link === 'slash' || link === 'either';
      const isJoined =
        link === undefined ? before.length === 0 : isList && (isListing({ ...cue, cue: link }) || link === 'either');
      const previous = phrases[at - 1];
      if (!previous || !isJoined || [...previous.after, ...previous.before].some(cues('verb', 'there', 'affirm')))
        break;
      // "Small effusion and the pneumothorax has resolved" has two subjects.
      if (link === 'and' && (before.some(cues('definite', 'indefinite')) || cue.cue === 'doubtBack')) {
        if (!previous.before.some(cues('definite'))) break;
      }
    }
  }
}

/** "Atelectasis or scarring" asserts neither. */
function readAlternatives(phrases: Phrase[], verdicts: Verdict[]): void {
  for (const [index, { link, finding }] of phrases.entries()) {
    if (finding.kind !== 'finding' || (link !== 'or' && link !== 'either' && link !== 'slash')) continue;
    for (const verdict of verdicts.slice(index - 1, index + 1)) {
      if (verdict.status === 'present') verdict.status = 'uncertain';
    }
  }
}

export function verdictsOf(clause: Piece[], phrases: Phrase[]): Verdict[] {
  const verdicts = readForward(clause, phrases);
  readBackward(clause, phrases, verdicts);
  readAlternatives(phrases, verdicts);
  return verdicts;
}
