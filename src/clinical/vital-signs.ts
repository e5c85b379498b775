// Vital signs that staff measure: their ranges, their codes and their wording.
import { z } from 'zod';
import { LOINC } from '../core/canonical.js';
import { readContent } from '../core/content.js';
import { AnteroomError } from '../core/errors.js';
import type { Code } from './terminology/index.js';

const NAMES = [
  'temperature',
  'pulse',
  'respiratoryRate',
  'systolic',
  'diastolic',
  'oxygenSaturation',
  'weight',
  'height',
] as const;

export type VitalSign = (typeof NAMES)[number];

/** In degrees Celsius, beats or breaths a minute, mmHg, per cent, kilograms and centimetres. */
export type VitalSigns = Partial<Record<VitalSign, number>>;

export const VITAL_SIGNS = z.partialRecord(z.enum(NAMES), z.number());

const NAMED = z.strictObject({
  label: z.string(),
  loinc: z
    .strictObject({ code: z.string(), display: z.string() })
    .transform((code): Code => ({ system: LOINC, ...code })),
});

export const VITAL_SIGN_GUIDANCE = readContent(
  'guidance/vital-signs.yaml',
  z.strictObject({
    title: z.string(),
    measuredBy: z.string(),
    signs: z.record(
      z.enum(NAMES),
      NAMED.extend({
        unit: z.strictObject({ shown: z.string(), ucum: z.string() }),
        range: z.tuple([z.number(), z.number()]),
        decimals: z.int().default(0),
      }),
    ),
    bloodPressure: NAMED,
  }),
);

const { signs, bloodPressure } = VITAL_SIGN_GUIDANCE;

export const VITAL_SIGN_CODES: Code[] = [...Object.values(signs), bloodPressure].map(({ loinc }) => loinc);

/** Those that were measured, in the order in which they are written. */
export function measuredIn(values: VitalSigns): [VitalSign, number][] {
  return NAMES.flatMap((name): [VitalSign, number][] => (values[name] === undefined ? [] : [[name, values[name]]]));
}

/** To and from the strings that a FHIR extension or a logged edit holds. Anything else in `stored` is left out. */
export function storedVitalSigns(values: VitalSigns): Partial<Record<VitalSign, string>> {
  return Object.fromEntries(measuredIn(values).map(([name, value]) => [name, String(value)]));
}

export function vitalSignsIn(stored: Partial<Record<VitalSign, string>> = {}): VitalSigns {
  return Object.fromEntries(NAMES.filter((name) => stored[name]).map((name) => [name, Number(stored[name])]));
}

function checked(name: VitalSign, given: number): number {
  const { label, unit, range, decimals } = signs[name];
  const [lowest, highest] = range;
  // No living temperature is the same number on both scales.
  const value = name === 'temperature' && given > highest ? ((given - 32) * 5) / 9 : given;
  if (value >= lowest && value <= highest) return Number(value.toFixed(decimals));
  throw new AnteroomError('invalid', `The ${label} must be from ${lowest} to ${highest} ${unit.shown}, not ${given}.`);
}

/** The values as they are recorded, or a refusal that names the one at fault. A temperature may be in Fahrenheit. */
export function checkVitalSigns(given: VitalSigns): VitalSigns {
  const values: VitalSigns = Object.fromEntries(measuredIn(given).map(([name, value]) => [name, checked(name, value)]));
  const { systolic, diastolic } = values;
  if (Object.keys(values).length === 0) throw new AnteroomError('invalid', 'Give at least one vital sign.');
  if ((systolic === undefined) !== (diastolic === undefined))
    throw new AnteroomError('invalid', 'A blood pressure needs both the systolic and the diastolic pressure.');
  if (systolic !== undefined && diastolic !== undefined && diastolic >= systolic)
    throw new AnteroomError('invalid', 'The systolic pressure must be higher than the diastolic.');
  return values;
}

/** "temperature 38.2 °C, blood pressure 128/82 mmHg". The red-flag and urgency rules read it as they would a message. */
export function vitalSignsAsText(values: VitalSigns): string {
  return measuredIn(values)
    .filter(([name]) => name !== 'diastolic')
    .map(([name, value]) => {
      const { label, unit } = signs[name];
      const reading = name === 'systolic' ? `${bloodPressure.label} ${value}/${values.diastolic}` : `${label} ${value}`;
      return `${reading}${/^[%/]/.test(unit.shown) ? '' : ' '}${unit.shown}`;
    })
    .join(', ');
}
