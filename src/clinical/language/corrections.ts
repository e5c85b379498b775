import type { Passage } from './passage.js';
import { after, between, lengthOf, type Span } from './span.js';

/** The middle of "citalopram - no, escitalopram". */
function isBareNo(passage: Passage, gap: Span): boolean {
  const word = passage.trim(gap);
  const isSetOff = lengthOf(gap) === 3 && lengthOf(word) === 1 && word.from === gap.from + 1;
  return isSetOff && passage.holds(word, 'denying') && passage.clauseOf(word).sentence.from < word.from;
}

/** "Actually no", with nothing after it that could be what it corrects or denies instead. */
function takesBack(passage: Passage, cue: Span): boolean {
  const rest = after(cue, passage.clauseOf(cue).sentence);
  const offers = passage.holdsPhrase(rest) || passage.has(['time', 'side', 'dose'], rest);
  return passage.holds(cue, 'denying') && !offers && !passage.holds(rest, 'number');
}

/** "No wait, the right one" puts a side or a time right, and leaves the thing itself standing. */
function amendsDetail(passage: Passage, cue: Span): boolean {
  const rest = after(cue, passage.clauseOf(cue).sentence);
  return passage.has(['side', 'time', 'dose'], rest) && passage.content(rest, 'side', 'time', 'dose').length === 0;
}

/**
 * Of things of one kind, in order, those that the writer takes back: "left, sorry, right" drops "left".
 * "I mean" and "sorry" are mostly fillers, so they count only when nothing else stands between the two things.
 */
export function retracted<Item extends Span>(passage: Passage, items: Item[]): Set<Item> {
  const gone = new Set<Item>();
  const isSlight = (gap: Span, most: number): boolean =>
    !passage.holdsPhrase(gap) && passage.content(gap, 'correction', 'reply', 'dose', 'side').length <= most;
  for (const cue of passage.cues('correction')) {
    const earlier = items.findLast(({ to }) => to <= cue.from);
    const later = items.find(({ from }) => from >= cue.to);
    if (!earlier) continue;
    if (cue.name === 'retract') {
      if (isSlight(between(earlier, cue), 2) && (later || !amendsDetail(passage, cue))) gone.add(earlier);
    } else if (later) {
      const gap = between(earlier, later);
      const adds = passage.has(['joint.and', 'statement.plain'], between(cue, later));
      const hasVerb = cue.name === 'apology' && passage.holds(between(cue, later), 'pronoun');
      const words = passage.unexplained(gap, 'correction', 'reply', 'dose', 'side').length;
      const isDated = passage.unexplained(between(earlier, cue), 'time').length === 0 && later.from <= cue.to + 1;
      if (!adds && !hasVerb && (isDated || words <= (cue.name === 'replace' ? 1 : 0))) gone.add(earlier);
    } else if (isSlight(between(earlier, cue), 0) && takesBack(passage, cue)) gone.add(earlier);
  }
  for (const [at, later] of items.entries()) {
    const earlier = items[at - 1];
    if (earlier && isBareNo(passage, between(earlier, later))) gone.add(earlier);
  }
  return gone;
}

/** The items that stand once corrections are applied. */
export function corrected<Item extends Span>(passage: Passage, items: Item[]): Item[] {
  const gone = retracted(passage, items);
  return items.filter((item) => !gone.has(item));
}

/** Whether the message opens by taking back something from an earlier one. */
export function correctsEarlier(passage: Passage): boolean {
  const cue = passage.cue('correction');
  if (!cue || cue.from > 3 || passage.content({ from: 0, to: cue.from }, 'reply').length > 0) return false;
  const rest = { from: cue.to, to: passage.whole.to };
  return (
    cue.name !== 'apology' ||
    passage.holdsPhrase(rest) ||
    passage.has(['side', 'time'], rest) ||
    passage.tokens.some(({ value }) => value !== undefined)
  );
}
