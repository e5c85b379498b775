// How much of a history the reader made sense of, as a sign that rules can name.
import type { History } from '../history.js';
import type { Sign } from '../red-flags/index.js';

const POORLY_UNDERSTOOD = 'poorly-understood';
const MOST_UNREAD_SHARE = 0.4;

export function signsOfUnderstanding({ accounts }: History): Sign[] {
  const lengthOf = (texts: string[]): number => texts.join('').length;
  const unread = lengthOf(accounts.flatMap(({ reading }) => reading.unread.map(({ quote }) => quote)));
  const isPoor = unread > MOST_UNREAD_SHARE * lengthOf(accounts.map(({ text }) => text));
  return isPoor ? [{ id: POORLY_UNDERSTOOD, quote: '' }] : [];
}
