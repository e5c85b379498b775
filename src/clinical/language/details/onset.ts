import { memoize } from '../../../core/memoize.js';
import { BASE_LANGUAGE } from '../../terminology/index.js';
import type { Cue } from '../passage.js';
import type { TimeUnit } from '../reading.js';
import type { Scene } from '../scene.js';
import { cover, overlaps, positions, type Span } from '../span.js';
import type { Found } from './aspect.js';
import { fill, wordingOf } from './wording.js';

interface Length {
  value: number;
  unit: TimeUnit;
  /** The amount and its unit, as the patient put them. */
  words: Span;
}

const UNIT_NAMES: Record<TimeUnit, string> = { min: 'minute', h: 'hour', d: 'day', wk: 'week', mo: 'month', a: 'year' };

const formatOf = memoize((unit) => new Intl.NumberFormat(BASE_LANGUAGE, { style: 'unit', unit, unitDisplay: 'long' }));

/** The length as the note gives it: in the patient's words where it shares their language. */
function amountOf({ passage, language }: Scene, { value, unit, words }: Length): string {
  const { isBorrowed, space } = language.grammar.wording;
  if (isBorrowed) return formatOf(UNIT_NAMES[unit]).format(value);
  return positions(words)
    .map((at) => passage.tokens[at]?.word)
    .join(space);
}

function lengthIn({ passage, language }: Scene, cue: Cue): Length | undefined {
  if (cue.name !== 'span') return undefined;
  const { units, amounts } = language.grammar;
  const tokens = positions(cue).flatMap((at) => passage.tokens[at] ?? []);
  const unitOf = (word: string): TimeUnit | undefined =>
    (Object.keys(units) as TimeUnit[]).find((unit) => units[unit].includes(word));
  const end = tokens.findIndex(({ word }) => unitOf(word));
  const unit = unitOf(tokens[end]?.word ?? '');
  const values = tokens
    .slice(0, end)
    .map(({ value, word }) => value ?? (Object.hasOwn(amounts, word) ? amounts[word] : undefined));
  const start = values.findIndex((value) => value !== undefined);
  const stated = values.filter((value) => value !== undefined);
  // Of "2 or 3 months" the longer is kept, and of "half an hour" the half.
  const value = stated.some((amount) => amount < 1) ? Math.min(...stated) : Math.max(...stated);
  return unit && start >= 0 ? { value, unit, words: { from: cue.from + start, to: cue.from + end + 1 } } : undefined;
}

/** When and how it began, from the time and manner words in the span. `asked` lets a bare time count. */
export function onsetIn(scene: Scene, span: Span, asked: boolean): Found | undefined {
  const { passage } = scene;
  const { wording: templates, amounts } = scene.language.grammar;
  const isOnset = (cue: Cue): boolean => {
    const clause = passage.clauseOf(cue);
    if (asked) return true;
    if (passage.cues(['timing', 'pregnancy', 'dose'], clause).some((other) => overlaps(other, cue))) return false;
    const begins = passage.has(['onset.began', 'tense.ongoing'], clause);
    // "For ten minutes" is more often the length of an attack than of an illness.
    const isAttack = passage.is(cue.from, 'preposition') && lengthIn(scene, cue)?.unit === 'min';
    return (
      begins ||
      (cue.name === 'span' &&
        !isAttack &&
        (passage.is(cue.from, 'preposition') || !passage.has(['course', 'scope.trigger'], clause)))
    );
  };
  const times = passage.cues(['time.span', 'time.point', 'time.date'], span).filter(isOnset);
  const time = times.find((cue) => lengthIn(scene, cue)) ?? times[0];
  const manner = passage.cues('manner', span).find((cue) => !scene.scopeOf(cue).negated);
  const first = time ?? manner;
  if (!first || (!time && !asked && !passage.has('onset.began', span))) return undefined;
  const length = time && lengthIn(scene, time);
  const extent = asked ? span : cover(first, manner);
  const isWhole = passage.unexplained(extent, 'time', 'manner', 'hedge', 'onset').length === 0 && times.length <= 1;
  const amount = length && amountOf(scene, length);
  const isRough = passage.has('hedge', { from: Math.max(0, extent.from - 1), to: extent.to + 1 });
  const isVague =
    length &&
    passage.tokens[length.words.from]?.value === undefined &&
    (amounts[passage.tokens[length.words.from]?.word ?? ''] ?? 0) > 1;
  const when = amount
    ? fill(templates.ago, { length: isRough ? fill(templates.about, { length: amount }) : amount })
    : time?.name === 'point'
      ? (wordingOf(scene, passage.trim(time, 'preposition')) ??
        passage.cues('moment', time).find(({ from, to }) => from === time.from && to === time.to)?.name)
      : undefined;
  const wording = manner ? fill(templates[manner.name as 'sudden' | 'gradual'], { when: when ?? '' }) : when;
  return {
    from: extent.from,
    to: extent.to,
    aspect: 'onset',
    ...(length && { duration: { value: length.value, unit: length.unit } }),
    ...(manner && { manner: manner.name as 'sudden' | 'gradual' }),
    ...(isWhole && wording && !isVague && (when || !time) && { wording }),
  };
}
