// The language-neutral half of the red flags: which signs there are, and the rules over them.
import { z } from 'zod';
import type { Terminology } from '../../../clinical/terminology/index.js';
import { readContent } from '../../../core/content.js';
import { AnteroomError } from '../../../core/errors.js';

const RULES_PATH = 'guidance/red-flags.yaml';
const SIGNS_PATH = 'guidance/red-flags-signs.yaml';

export const MEASURES = [
  'age-days',
  'temperature',
  'pulse',
  'breathing-rate',
  'systolic',
  'diastolic',
  'saturation',
  'glucose',
  'ketones',
  'coma-scale',
] as const;
export type Measure = (typeof MEASURES)[number];

export const ID = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/);

const SIGN = z.strictObject({
  concepts: z.array(ID).default([]),
  /** Another sign, which becomes this one when it is scored at least `severity`, or came on suddenly. */
  of: ID.optional(),
  severity: z.number().optional(),
  sudden: z.literal(true).optional(),
  pregnancy: z.array(z.enum(['pregnant', 'possible', 'postpartum'])).default([]),
  measure: z.enum(MEASURES).optional(),
  atLeast: z.number().default(-Infinity),
  below: z.number().default(Infinity),
  /** `recent` counts even when it has passed, and `ever` however long ago it began. */
  counts: z.enum(['now', 'recent', 'ever']).default('now'),
});
export type SignDefinition = z.output<typeof SIGN>;

export type Condition =
  string | Condition[] | { any: Condition[]; atLeast?: number } | { not: Condition } | { sex: 'female' | 'male' };

const CONDITION: z.ZodType<Condition> = z.lazy(() =>
  z.union([
    ID,
    z.array(CONDITION).min(1),
    z.strictObject({ any: z.array(CONDITION).min(1), atLeast: z.int().min(1).optional() }),
    z.strictObject({ not: CONDITION }),
    z.strictObject({ sex: z.enum(['female', 'male']) }),
  ]),
);

const RULE = z.strictObject({
  label: z.string().min(1),
  advice: z.enum(['emergency', 'crisis']),
  source: z.union([z.literal('none'), z.array(z.string()).min(1)]),
  /** Any one of these raises the flag. */
  when: z.array(CONDITION).min(1),
});
export type Rule = z.output<typeof RULE> & { id: string };

const RULE_FILE = z.strictObject({ sources: z.record(z.string(), z.string()), rules: z.record(ID, RULE) });

export interface Guidance {
  signs: Map<string, SignDefinition>;
  rules: Rule[];
}

function signsIn(condition: Condition): string[] {
  if (typeof condition === 'string') return [condition];
  if (Array.isArray(condition)) return condition.flatMap(signsIn);
  if ('any' in condition) return signsIn(condition.any);
  return 'not' in condition ? signsIn(condition.not) : [];
}

export function checkNames(path: string, owner: string, names: string[], known: { has(name: string): boolean }): void {
  const unknown = names.find((name) => !known.has(name));
  if (unknown) throw new AnteroomError('invalid', `${path}: ${owner} names ${unknown}, which does not exist`);
}

export function loadGuidance(terminology: Terminology): Guidance {
  const signs = new Map(Object.entries(readContent(SIGNS_PATH, z.record(ID, SIGN))));
  const concepts = new Set(terminology.concepts.map(({ id }) => id));
  for (const [id, sign] of signs) {
    checkNames(SIGNS_PATH, id, sign.concepts, concepts);
    checkNames(SIGNS_PATH, id, sign.of ? [sign.of] : [], signs);
  }
  const file = readContent(RULES_PATH, RULE_FILE);
  const sources = new Set(Object.keys(file.sources));
  const rules = Object.entries(file.rules).map(([id, rule]) => ({ id, ...rule }));
  for (const { id, when, source } of rules) {
    checkNames(RULES_PATH, id, signsIn(when), signs);
    checkNames(RULES_PATH, id, source === 'none' ? [] : source, sources);
  }
  return { signs, rules };
}

export function isChildhood({ measure, below }: SignDefinition): boolean {
  return measure === 'age-days' && below < Infinity;
}

export function isInRange(sign: SignDefinition, measure: Measure, value: number): boolean {
  return sign.measure === measure && value >= sign.atLeast && value < sign.below;
}

/** The ids of the signs whose range holds this value. */
export function signsMeasured({ signs }: Guidance, measure: Measure, value: number): string[] {
  return [...signs].flatMap(([id, sign]) => (isInRange(sign, measure, value) ? [id] : []));
}
