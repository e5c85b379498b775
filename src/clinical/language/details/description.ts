import type { Scene } from '../scene.js';
import { sitesIn } from '../places.js';
import { after, before, cover, lengthOf, within, type Span } from '../span.js';
import type { Found } from './aspect.js';
import { wordingOf } from './wording.js';

type Course = 'radiation' | 'exacerbating' | 'relieving';

function worded(wording: string | undefined): { wording?: string } {
  return wording ? { wording } : {};
}

/** What it feels like. Volunteered, that is a word such as "sharp"; asked for, it is the whole answer. */
export function characterIn(scene: Scene, span: Span, asked: boolean): Found | undefined {
  const { passage } = scene;
  const [first, ...others] = passage.cues('character', span).filter((cue) => !scene.scopeOf(cue).negated);
  const extent = asked ? span : first && cover(first, ...others);
  if (!extent) return undefined;
  const phrase = passage.trim(extent, 'pronoun', 'auxiliary', 'filler');
  const isPlain = asked || passage.unexplained(phrase, 'character', 'grade').length === 0;
  return { ...extent, aspect: 'character', ...worded(isPlain ? wordingOf(scene, phrase) : undefined) };
}

/** The pattern over time. The name of a timing cue is its clinical wording. */
export function timingIn(scene: Scene, span: Span, asked: boolean): Found | undefined {
  const { passage } = scene;
  const cues = passage.cues('timing', span).filter((cue) => !scene.scopeOf(cue).negated);
  const [first, ...others] = cues;
  const extent = asked ? span : first && cover(first, ...others);
  if (!extent) return undefined;
  const isWhole =
    first && new Set(cues.map(({ name }) => name)).size === 1 && passage.content(extent, 'timing').length === 0;
  return { ...extent, aspect: 'timing', ...worded(isWhole && first.name !== 'other' ? first.name : undefined) };
}

const NONE = { radiation: 'course.stays', exacerbating: 'course.noWorse', relieving: 'course.noHelp' } as const;
const LEADS = {
  radiation: 'course.spreads',
  exacerbating: 'course.worseWith',
  relieving: 'course.betterWith',
} as const;
const FOLLOWS = { radiation: undefined, exacerbating: 'course.worsens', relieving: 'course.helps' } as const;

/** The thing itself, without "worse with" before it or "helps" after it. */
function factorIn({ passage }: Scene, span: Span, aspect: Course): Span {
  const lead = passage.cue(LEADS[aspect], span);
  const follows = FOLLOWS[aspect] && passage.cue(FOLLOWS[aspect], span);
  if (lead && passage.content(before(lead, span), 'reply').length === 0) {
    return aspect === 'radiation'
      ? passage.trim(after(lead, span), 'locative', 'article', 'possessive')
      : after(lead, span);
  }
  if (follows && follows.to === span.to) return before(follows, span);
  return aspect === 'radiation' ? passage.trim(span, 'locative', 'article', 'possessive') : span;
}

/** Where it spreads, or what makes it worse or better. `denied` is a plain "no" to that question. */
export function courseIn(scene: Scene, span: Span, aspect: Course, asked: boolean, denied = false): Found | undefined {
  const { passage } = scene;
  const follows = FOLLOWS[aspect];
  const cues = passage.cues(follows ? [LEADS[aspect], follows] : LEADS[aspect], span);
  // "Going to the" is a spread only where a part of the body follows.
  const isMeant = (cue: Span): boolean =>
    aspect !== 'radiation' || lengthOf(cue) === 1 || within(after(cue, span), sitesIn(scene)).length > 0;
  const affirmed = cues.filter(isMeant).find((cue) => !scene.scopeOf(cue).negated);
  const isNone = passage.has(NONE[aspect], span) || denied || (aspect === 'radiation' && cues.some(isMeant));
  const isExcepted = passage.has(['choice.except', 'choice.only'], span) && aspect !== 'radiation';
  if (isNone && !affirmed && !isExcepted) return { ...span, aspect, none: true };
  if (!asked && !affirmed) return undefined;
  const factor = factorIn(scene, span, aspect);
  if (!asked && lengthOf(factor) === 0) return undefined;
  const isOccasion =
    passage.has(['scope.trigger', 'course', 'statement.purpose'], factor) || passage.is(factor.from, 'preposition');
  const isPlace =
    aspect !== 'radiation' || passage.holdsOnly(factor, 'side', 'region', 'article', 'possessive', 'conjunction');
  return { ...span, aspect, ...worded(isOccasion || !isPlace ? undefined : wordingOf(scene, factor)) };
}
