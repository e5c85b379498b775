// Cuts a stretch of a report into sentences. The hard part is a line break, which may end a sentence or only wrap it.
import type { Layout } from './layout.js';

export interface Range {
  start: number;
  end: number;
}

const STOPS = /[.;!•]+|\?(?=\s+(?!(?:No|NO|Yes|YES)\b(?! \w))[A-Z]|\s*$)|(?:\r\n?|\n)\s*|\s(?=\d{1,2}\)\s)/g;
const LIST_MARK = /^(?:[-*•·–—>#=_]+|\(?\d{1,2}[.)](?!\d)|\(?[a-hA-H]\)|[a-hA-H]\.(?=\s))\s*/;
const LABEL = /^[A-Za-z][A-Za-z /&,-]{1,40}:/;
const BLANK_LINE = /\n\s*\n|\r\s*\r/;
const NARROWEST_WRAP = 28;

function lineBefore(text: string, at: number): string {
  const from = Math.max(text.lastIndexOf('\n', at - 1), 0);
  return text.slice(Math.max(from, at - 200), at).trim();
}

function runsOn(text: string, at: number, next: number, width: () => number, layout: Layout): boolean {
  const [line, rest] = [lineBefore(text, at), text.slice(next, next + 300)];
  if (LIST_MARK.test(rest)) return false;
  const last = /[a-z]*$/i.exec(line.slice(-20))?.[0].toLowerCase() ?? '';
  const first = /^\S*/.exec(rest)?.[0] ?? '';
  if (LABEL.test(rest)) return false;
  if (line.endsWith(':')) return true;
  // "Effusion: No" is a whole answer, and "Pleura: No" is the start of one.
  const label = LABEL.exec(line)?.[0].slice(0, -1).toLowerCase();
  if (label && /[:\]☑☒]\s*\w+$/.test(line) && !layout.labels.has(label)) return false;
  if (/[,/(-]$/.test(line) || layout.dangling.has(last)) return true;
  if (/^[A-Z][a-z]/.test(first)) return false;
  if (layout.continuing.has(first.toLowerCase().replace(/\W+$/, ''))) return true;
  if (/^[a-z]/.test(first) && /[A-Z]/.test(line)) return true;
  // Letter case says nothing here. Wrapped prose fills its lines and ends in a full stop, and a list does neither.
  const isFull = line.length >= NARROWEST_WRAP && line.length + first.length + 1 >= width() * 0.85;
  return (isFull || /^[a-z]/.test(first)) && /\.(?!\d)/.test(rest.split(BLANK_LINE, 1)[0] ?? '');
}

function isFullStop(text: string, at: number, { abbreviations }: Layout): boolean {
  const before = text.slice(Math.max(0, at - 8), at);
  if (/\d/.test(text[at + 1] ?? '') && /(?:\d|\s)$/.test(before)) return false;
  if (/\b[ei]$/i.test(before) && /^[ge]\./i.test(text.slice(at + 1, at + 3))) return false;
  if (/\bdr\.? [a-z]$/i.test(before)) return false;
  return !abbreviations.has(/[a-z.]*$/i.exec(before)?.[0].toLowerCase() ?? '');
}

export function sentencesIn(whole: string, { start, end }: Range, layout: Layout): Range[] {
  const text = whole.slice(start, end);
  const sentences: Range[] = [];
  let widest: number | undefined;
  const width = (): number => (widest ??= text.split(/[\r\n]/).reduce((most, { length }) => Math.max(most, length), 0));
  let from = 0;

  function close(to: number): void {
    const words = text.slice(from, to).trimEnd();
    const sentence = words.trimStart().replace(LIST_MARK, '');
    const last = start + from + words.length;
    if (/\p{L}/u.test(sentence)) sentences.push({ start: last - sentence.length, end: last });
    from = to;
  }

  for (const { 0: stop, index: at } of text.matchAll(STOPS)) {
    const next = at + stop.length;
    if (stop[0] === '\n' || stop[0] === '\r') {
      if (BLANK_LINE.test(stop) || !runsOn(text, at, next, width, layout)) close(at);
    } else if (stop === '•') close(at);
    else if (stop !== '.' || isFullStop(text, at, layout)) close(next);
  }
  close(text.length);
  return sentences;
}
