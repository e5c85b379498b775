import { corrected } from '../corrections.js';
import type { Scene } from '../scene.js';
import { overlaps, positions, type Span } from '../span.js';
import type { Found } from './aspect.js';

type Score = Span & { score: number };
type Grade = 'mild' | 'moderate' | 'severe';

function scoresIn(scene: Scene, span: Span, asked: boolean): Score[] {
  const { passage } = scene;
  const stated = passage.cues('severity.score', span);
  const taken = passage.cues(['severity.inert', 'time.span', 'time.point', 'time.inert', 'timing', 'dose'], span);
  return positions(span).flatMap((at) => {
    const here = { from: at, to: at + 1 };
    const score = passage.tokens[at]?.value;
    const cue = stated.find((other) => overlaps(other, here));
    // "It's a 5" needs no scale, where the clause says nothing else.
    const isAlone =
      passage.is(at - 1, 'article') &&
      passage.clauseOf(here).to === at + 1 &&
      passage.content(passage.clauseOf(here), 'hedge', 'grade').length === 1;
    const isScale = cue !== undefined && at === cue.to - 1 && score === 10 && cue.to - cue.from > 2;
    if (
      score === undefined ||
      score > 10 ||
      isScale ||
      (!cue && ((!asked && !isAlone) || taken.some((other) => overlaps(other, here))))
    )
      return [];
    return passage.holds({ from: Math.max(0, at - 2), to: at }, 'not')
      ? []
      : [{ from: cue?.from ?? at, to: cue?.to ?? at + 1, score }];
  });
}

/** The score for now where one is marked so, or else the highest: "6 or 7" is 7, and "was 8, now 5" is 5. */
function choose({ passage, scopeOf }: Scene, all: Score[]): Score | undefined {
  const own = all.filter((score) => !scopeOf(score).other);
  const scores = own.length > 0 ? own : all;
  const current = scores.filter((score) => passage.has('severity.now', passage.clauseOf(score)));
  const [first, second] = current;
  const now = first && passage.cue('severity.now', passage.clauseOf(first));
  const isInOneClause =
    first && second && !passage.has('severity.range', passage.clauseOf(first)) && first.from !== second.from;
  if (now && isInOneClause)
    return current.find(({ from }) => from === now.to) ?? current.findLast(({ from }) => from < now.from) ?? second;
  return (current.length > 0 ? current : scores).toSorted((a, b) => b.score - a.score)[0];
}

/** A score from 0 to 10, or a grade in words. `asked` lets a bare number count. */
export function severityIn(scene: Scene, span: Span, asked: boolean): Found | undefined {
  const { passage } = scene;
  const chosen = choose(scene, corrected(passage, scoresIn(scene, span, asked)));
  const graded = passage.cues('grade', span).find((cue) => !scene.scopeOf(cue).negated);
  const found = chosen ?? graded;
  if (!found) return undefined;
  const { from, to } = asked ? span : found;
  return {
    from,
    to,
    aspect: 'severity',
    ...(chosen && { score: Math.round(chosen.score) }),
    ...(graded && { grade: graded.name as Grade }),
  };
}
