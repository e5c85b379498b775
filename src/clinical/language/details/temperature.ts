import { claim, type Claim, type Scene } from '../scene.js';
import { cover, overlaps, positions, type Span } from '../span.js';
import type { Found } from './aspect.js';

/** Readings that a living person can have, and the usual threshold of fever, on each scale. */
const SCALES = [
  { unit: 'Cel', lowest: 34, fever: 38, highest: 43 },
  { unit: '[degF]', lowest: 93, fever: 100.4, highest: 109 },
] as const;

export interface TemperatureReading {
  found: Found[];
  claims: Claim[];
  /** Words such as "temperature" that name the measurement here, and no fever. */
  neutral: Span[];
}

export function readTemperature(scene: Scene): TemperatureReading {
  const { passage, context, fever } = scene;
  const isFever = (id: string): boolean => scene.terminology.isA(id, fever.id);
  const isTopic =
    context.expects === 'temperature' ||
    [context.focus, ...(context.options ?? []).map(({ concept }) => concept)].some(
      (concept) => concept && isFever(concept.id),
    );
  const feverWords = scene.mentions.filter(({ values }) => values.some(({ concept }) => isFever(concept.id)));
  const reading: TemperatureReading = { found: [], claims: [], neutral: [] };
  for (const at of positions(passage.whole)) {
    const value = passage.tokens[at]?.value ?? 0;
    const scale = SCALES.find(({ lowest, highest }) => lowest <= value && value <= highest);
    if (!scale) continue;
    const number = { from: at, to: at + 1 };
    const { sentence } = passage.clauseOf(number);
    const near = { from: Math.max(sentence.from, at - 8), to: Math.min(sentence.to, at + 4) };
    const unit = passage.cue(`temperature.${scale.unit}`, { from: at + 1, to: at + 2 });
    const word = passage.cue('temperature.word', near) ?? feverWords.find((mention) => overlaps(mention, near));
    const isOtherwise = passage
      .cues(['temperature.inert', 'time.span', 'dose', 'pregnancy'], near)
      .some((cue) => overlaps(cue, number));
    const span = cover(number, unit);
    const scope = scene.scopeOf(span);
    if (
      (!unit && !word && !isTopic && Number.isInteger(value)) ||
      isOtherwise ||
      scope.other ||
      scope.hypothetical ||
      scope.instruction ||
      scope.past
    )
      continue;
    reading.found.push({ ...span, aspect: 'temperature', value, unit: scale.unit, about: [] });
    if (value >= scale.fever && !scope.negated) {
      reading.claims.push(claim(scene, cover(span, word), { kind: 'symptom', status: 'present', concept: fever }));
    } else reading.neutral.push(...passage.cues('temperature.word', near));
  }
  return reading;
}
