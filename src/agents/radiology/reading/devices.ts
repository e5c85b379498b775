// Where a line or tube ends, and whether that is where it should.
import type { Position, Side } from '../schemas.js';
import { type Entry, isA, type Vocabulary } from '../vocabulary/index.js';
import type { Piece } from './lexicon.js';
import { cues, type Phrase } from './phrases.js';
import { sizeOf } from './size.js';

const isDenial = cues('not', 'deny', 'denyBack');
const isPositional = cues('tip', 'at', 'near', 'size', 'denyBack');

/** Whether the cue is there, and not denied, as in "no kink". */
function says(pieces: Piece[], cue: 'misplaced' | 'wellPlaced'): boolean {
  let isDenied = false;
  for (const piece of pieces) {
    if (piece.cue === cue && !isDenied) return true;
    if (cues('deny', 'not')(piece)) isDenied = true;
    else if (cues('comma', 'and', 'with', 'restart', 'tip')(piece)) isDenied = false;
  }
  return false;
}

/** The words that say where the device ends, without those that say how it gets there. */
function endOf(pieces: Piece[]): Piece[] {
  const stop = pieces.findIndex(cues('advice', 'supposing', 'deny', 'formerly', 'misplaced'));
  // "Consider retracting 3 cm into the SVC" says where it is not.
  const isAdvice = pieces[stop]?.cue === 'misplaced' && pieces[stop + 1]?.cue === 'size' && !pieces[stop + 2]?.relation;
  const stated =
    isAdvice || (stop > 0 && pieces.slice(0, stop).some(({ site }) => site)) ? pieces.slice(0, stop) : pieces;
  const lastSite = stated.findLastIndex(({ site }, at) => site && stated[at + 1]?.cue !== 'approach');
  const upToSite = stated.slice(0, lastSite + 1);
  const tip = upToSite.findLastIndex(cues('tip', 'approach'));
  const from = tip < 0 ? upToSite.findIndex(isPositional) : tip;
  const route = upToSite[from]?.cue === 'approach' ? upToSite.findIndex(({ site }, at) => site && at > from) : -1;
  const start = route < 0 ? from : upToSite.findIndex((piece, at) => at > route && isPositional(piece));
  if (start < 0) return [];
  return upToSite.slice(isDenial(upToSite[start - 1]) ? start - 1 : start);
}

function endsWrongly(rules: Entry[], end: Piece[], sentence: string, isApproved: boolean): boolean {
  const at = end.findIndex(({ site }) => site);
  const site = end[at]?.site;
  if (!site) return false;
  const lead = end.slice(0, at);
  const size = lead.findLast(cues('size'));
  const relation = lead.findLast(cues('near'))?.relation;
  const isLast = end.findLastIndex((piece) => piece.site) === at;
  const isGoal = isLast && rules.some(({ mustReach = [] }) => mustReach.includes(site.id));
  if (lead.some(cues('not', 'deny')))
    return isLast ? isGoal : endsWrongly(rules, end.slice(at + 1), sentence, isApproved);
  if (isGoal && relation === 'short') return true;
  // Every line crosses the soft tissues, so only its tip can be wrongly there.
  if (isA(site, 'soft_tissue') && !lead.some(cues('tip'))) return false;
  const clearance = rules.find((rule) => rule.clearance)?.clearance?.[site.id];
  if (clearance && relation !== 'past' && (size ?? relation)) {
    const distance = size && sizeOf(sentence.slice(size.start, size.end))?.millimetres[0];
    return distance !== undefined && (distance < clearance.least || distance > clearance.most) && !isApproved;
  }
  // Past the gastroesophageal junction is not in the esophagus, but past the carina is in a bronchus.
  if (!clearance && relation === 'past') return false;
  if (relation === 'short' && !isA(site, 'esophagus')) return false;
  return rules.some(({ misplacedIn = [] }) => misplacedIn.some((id) => isA(site, id)));
}

/** `described` is what stands before the device's name, and `following` is what stands after it. */
export function positionOf(
  device: Entry,
  [described, following]: [Piece[], Piece[]],
  sentence: string,
  { get }: Vocabulary,
): Position | undefined {
  const all = [...described, ...following];
  const rules = device.lineage.map((id) => get(id));
  const isApproved = says(all, 'wellPlaced');
  const end = endOf([...described.filter(cues('tip')).slice(-1), ...following]);
  // "Courses down the esophagus, its tip beyond the image" does not end in the esophagus.
  const goesOn =
    following.slice(following.indexOf(end.at(-1) as Piece) + 1).some(cues('tip')) &&
    !end.some(({ site }) => site && isA(site, 'airway'));
  // "Right mainstem intubation" names the wrong place before the device.
  const isNamedWrongly =
    described.some(({ site }) => site && isA(site, 'bronchus')) && endsWrongly(rules, described, sentence, false);
  const isWrong =
    says(all, 'misplaced') || isNamedWrongly || (!goesOn && endsWrongly(rules, end, sentence, isApproved));
  const placement = isWrong ? 'malpositioned' : isApproved ? 'satisfactory' : undefined;
  const text = end[0] && sentence.slice(end[0].start, end.at(-1)?.end).replace(/\s+/g, ' ');
  return (text ?? placement) ? { ...(text && { text }), ...(placement && { placement }) } : undefined;
}

/** The side that a device enters from or lies on, which the side of its tip is not. */
export function sideOfDevice({ before, after }: Phrase): Side | undefined {
  const tip = after.findIndex(cues('tip'));
  const stated = [...before.toReversed(), ...(tip < 0 ? after : after.slice(0, tip))];
  const isOwn = (piece: Piece, at: number): boolean =>
    ![stated[at - 1], stated[at + 1]].some((next) => next?.site && isA(next.site, 'airway')) &&
    piece.side !== undefined;
  return stated.find(isOwn)?.side;
}
