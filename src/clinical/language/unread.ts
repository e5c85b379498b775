import type { CueName } from './grammar.js';
import type { Quote } from './reading.js';
import type { Scene } from './scene.js';
import type { Span } from './span.js';

const SAYS_NOTHING: CueName[] = ['reply', 'choice', 'correction', 'statement.chatter'];

/** The clauses that gave nothing, and the circumstances that others end with: "after a go on the trampoline". */
export function unreadIn({ passage, context }: Scene, read: Quote[]): Quote[] {
  const isRead = (span: Span): boolean => {
    const words = passage.quote(span);
    return read.some(({ start, end }) => start < words.end && words.start < end);
  };
  const tellsStory = [undefined, 'complaint', 'other'].includes(context.expects);
  return passage.clauses.flatMap((clause) => {
    if (passage.content(clause, ...SAYS_NOTHING).length === 0) return [];
    const words = passage.trim(clause, 'conjunction');
    if (!isRead(words)) return passage.quote(words);
    const cue = tellsStory ? passage.cue('statement.occasion', words) : undefined;
    if (!cue) return [];
    const occasion = { from: cue.from, to: words.to };
    const isLost = passage
      .unexplained(occasion, ...SAYS_NOTHING, 'statement', 'time', 'tense', 'onset', 'hedge')
      .some((at) => !isRead({ from: at, to: at + 1 }));
    return isLost ? passage.quote(occasion) : [];
  });
}
