// Tells the findings and the impression from the history, the comparison and the other parts of a report.
import { PART, type Part, type Passage } from '../schemas.js';
import type { Layout } from './layout.js';
import { type Range, sentencesIn } from './sentences.js';

interface Stretch extends Range {
  part: Part;
}

export const isReported = (part: Part): boolean => part === 'findings' || part === 'impression';

const escape = (text: string): string => text.replace(/[()]/g, '\\$&').replaceAll(' ', '[ \\t]+');

function headingPattern(names: string[]): RegExp {
  const name = names
    .toSorted((a, b) => b.length - a.length)
    .map(escape)
    .join('|');
  return new RegExp(`\\b(${name})[ \\t*_]*(:|[-–—](?=\\s)|\\.?(?=[\\r\\n]))[*_]*`, 'gi');
}

export function createSplitter(layout: Layout): (text: string) => Passage[] {
  const parts = new Map<string, Part>();
  for (const part of PART.options) {
    // An export sometimes clips the first letter of the report.
    for (const name of layout.headings[part]) parts.set(name, part).set(name.length > 7 ? name.slice(1) : name, part);
  }
  const pattern = headingPattern([...parts.keys()]);

  function stretchesOf(text: string): Stretch[] {
    const stretches: Stretch[] = [];
    let open: Stretch = { part: 'findings', start: 0, end: text.length };
    for (const { 0: heading, 1: name = '', 2: mark, index } of text.matchAll(pattern)) {
      const part = parts.get(name.toLowerCase().replace(/\s+/g, ' ')) ?? 'findings';
      const before = text.slice(Math.max(0, index - 40), index);
      const startsLine = /(?:^|[\r\n])[\s*#_]*$/.test(before);
      const isSetOff = /[.:;]\s*$|\s\s$/.test(before) || isReported(part) || /^[A-Z]{4}/.test(name);
      // A wrapped sentence can leave a word such as "study." alone on its last line.
      const isWrapped = mark === '.' && !isReported(part);
      if (isWrapped || !(startsLine || (mark === ':' && isSetOff))) continue;
      if (mark === '.' && /[\w,]\s*$/.test(before)) continue;
      stretches.push({ ...open, end: index });
      open = { part, start: index + heading.length, end: text.length };
    }
    return [...stretches, open];
  }

  /** Whether the findings begin here, though no heading says so. */
  function beginsFindings(sentence: string, gap: string, part: Part, isLastChance: boolean): boolean {
    const lower = sentence.toLowerCase();
    if (layout.labels.has(/^([a-z]+(?: [a-z]+)?)(?:(?: and |\/|, )[a-z ]+)*:/.exec(lower)?.[1] ?? '')) return true;
    if (part === 'recommendation') return false;
    if (part !== 'history' || /\n\s*\n/.test(gap)) return true;
    return layout.opening.some((words) => lower.startsWith(words)) || (isLastChance && gap.includes('\n'));
  }

  return (text) => {
    const stretches = stretchesOf(text);
    const lastFindings = stretches.findLastIndex(({ part }) => part === 'findings');
    const lastReported = stretches.findLastIndex(({ part }) => isReported(part));
    return stretches.flatMap((stretch, at) => {
      let { part } = stretch;
      let previous: number | undefined;
      return sentencesIn(text, stretch, layout).map(({ start, end }) => {
        const quote = text.slice(start, end);
        const mayEnd = previous !== undefined && !isReported(part) && at > lastFindings;
        if (mayEnd && beginsFindings(quote, text.slice(previous, start), part, at > lastReported)) part = 'findings';
        previous = end;
        return { quote, start, end, part };
      });
    });
  };
}
