// Vital signs and ages that a message states in numbers.
import type { Language, Span, TimeUnit, Token } from '../../../clinical/language/index.js';
import { isA } from '../../../clinical/language/index.js';
import type { Measure, VitalSign } from './guidance.js';
import type { MentionsOf } from './mentions.js';
import type { CueId } from './wordings.js';

export interface Measurement extends Span {
  measure: Measure;
  /** In days, degrees Celsius, mg/dL of glucose, or the vital sign's usual unit. */
  value: number;
}

const DAYS: Record<TimeUnit, number> = { min: 0, h: 1 / 24, d: 1, wk: 7, mo: 30.44, a: 365.25 };
const GLUCOSE_MG_PER_MMOL = 18;
/** No reading in mmol/L is higher than this, and one as low in mg/dL is an emergency either way. */
const HIGHEST_MMOL = 35;
const MOST_WORDS_BEFORE = 4;

/** A number outside its range is some other number that happens to follow the word. */
const PLAUSIBLE: Record<VitalSign, [number, number]> = {
  temperature: [28, 44],
  pulse: [20, 320],
  'breathing-rate': [4, 120],
  systolic: [40, 320],
  diastolic: [20, 200],
  saturation: [40, 100],
  glucose: [10, 2000],
  ketones: [0, 12],
  'coma-scale': [3, 15],
};

export function toDays(value: number, unit: TimeUnit): number {
  return value * DAYS[unit];
}

export function toCelsius(degrees: number): number {
  return degrees > 50 ? Math.round(((degrees - 32) * 50) / 9) / 10 : degrees;
}

function inUsualUnit(measure: Measure, value: number): number {
  if (measure === 'temperature') return toCelsius(value);
  return measure === 'glucose' && value <= HIGHEST_MMOL ? value * GLUCOSE_MG_PER_MMOL : value;
}

class Numbers {
  constructor(
    private readonly tokens: Token[],
    private readonly mentionsOf: MentionsOf,
    private readonly language: Language,
  ) {}

  private spans(id: string): Span[] {
    return this.mentionsOf(id).flatMap(({ pieces }) => pieces);
  }

  private unitAt(at: number): TimeUnit | undefined {
    const word = this.tokens[at]?.word ?? '';
    return Object.entries(this.language.grammar.units).find(([, words]) => words.includes(word))?.[0] as
      TimeUnit | undefined;
  }

  private startingAt(id: CueId | `unit-${Measure}`, at: number): Span | undefined {
    const from = this.tokens[at]?.word === '-' ? at + 1 : at;
    return this.spans(id).find((span) => span.from === from);
  }

  /** The name of a measure, where nothing but a few plain words lies between it and the number. */
  private label(measure: Measure, at: number): Span | undefined {
    return this.spans(`measure-${measure}`).findLast(({ to }) => {
      if (to > at || at - to > MOST_WORDS_BEFORE) return false;
      const gap = this.tokens.slice(to, at);
      const isBroken = (token: Token): boolean => token.type === 'mark' && gap.length > 1;
      return !gap.some((token) => token.value !== undefined || isBroken(token) || token.word === '.');
    });
  }

  vitals(at: number, number: number): Measurement[] {
    const isCount = this.unitAt(at + 1) !== undefined || this.startingAt('cue-other-unit', at + 1) !== undefined;
    return Object.entries(PLAUSIBLE).flatMap(([name, [lowest, highest]]): Measurement[] => {
      const measure = name as Measure;
      const unit = this.startingAt(`unit-${measure}`, at + 1);
      const label = isCount ? undefined : this.label(measure, at);
      const value = inUsualUnit(measure, number);
      if (!(unit ?? label) || value < lowest || value > highest) return [];
      const own = { measure, value, from: label?.from ?? at, to: unit?.to ?? at + 1 };
      const joint = measure === 'systolic' ? this.startingAt('cue-over', at + 1) : undefined;
      const lower = joint && this.tokens[joint.to]?.value;
      return lower ? [own, { ...own, measure: 'diastolic', value: lower, to: joint.to + 1 }] : [own];
    });
  }

  age(at: number, number: number): Measurement[] {
    const unitAt = this.tokens[at + 1]?.word === '-' ? at + 2 : at + 1;
    const unit = this.unitAt(unitAt);
    const end = unit ? unitAt + 1 : at + 1;
    const lead = this.spans('cue-age-before').find(({ to }) => to === at);
    const tail = this.startingAt('cue-age-after', end);
    const next = this.tokens[end];
    const standsAlone = !next || next.type === 'mark' || isA(next, 'conjunction');
    if (!tail && !(lead && standsAlone && !this.startingAt('cue-duration', end))) return [];
    const value = toDays(number, unit ?? 'a');
    return [{ measure: 'age-days', value, from: lead?.from ?? at, to: tail?.to ?? end }];
  }
}

export function findMeasurements(tokens: Token[], mentionsOf: MentionsOf, language: Language): Measurement[] {
  const numbers = new Numbers(tokens, mentionsOf, language);
  return tokens.flatMap(({ value }, at) =>
    value === undefined ? [] : [...numbers.vitals(at, value), ...numbers.age(at, value)],
  );
}
