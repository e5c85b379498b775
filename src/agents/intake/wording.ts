import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readContent } from '../../core/content.js';

const text = z.string().min(1);

/** A schema for an object in which each of these keys holds text. */
export function texts<const Key extends string>(...keys: Key[]): z.ZodObject<Record<Key, z.ZodString>, z.core.$strict> {
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, text])) as Record<Key, z.ZodString>);
}

const WORDING = z.strictObject({
  ...texts('notice', 'modelNotice', 'emergencyLine', 'emergencyAdvice', 'crisisAdvice', 'afterAdvice').shape,
  ...texts('thanks', 'corrected', 'noted', 'misheard', 'misread', 'kept', 'why', 'maySkip', 'otherWindow').shape,
  ...texts(
    'done',
    'closed',
    'stopped',
    'addendum',
    'moreOfThese',
    'oneOfThese',
    'unnamedComplaint',
    'unspecifiedDanger',
  ).shape,
  ...texts('alerted', 'unwordedItem', 'confirmGuess', 'confirmLead').shape,
  summary: z.strictObject({
    ...texts('lead', 'complaint', 'present', 'absent', 'uncertain', 'words').shape,
    ...texts('none', 'unsure', 'declined', 'severity').shape,
    sides: texts('left', 'right', 'bilateral'),
    labels: z.record(z.string(), text),
  }),
  choices: z.strictObject({
    ...texts('yes', 'no', 'noneOfThese', 'nothingElse', 'correct', 'change').shape,
    ...texts('unsure', 'decline', 'why', 'finish', 'goOn', 'misunderstood').shape,
  }),
  modelFlags: texts('emergency', 'crisis'),
  confirm: texts('symptom', 'allergy', 'medication', 'condition', 'procedure', 'family-history'),
  goOnPhrases: z.array(text),
  fillerWords: z.array(text),
});

export type Wording = z.output<typeof WORDING>;

/** The shipped wording, with a site's own entries over it. */
export function loadWording(siteDir?: string): Wording {
  const shipped = readContent('guidance/en/interview.yaml', WORDING);
  const sitePath = siteDir && join(siteDir, 'wording.yaml');
  return sitePath && existsSync(sitePath) ? { ...shipped, ...readContent(sitePath, WORDING.partial()) } : shipped;
}

/** Fills a template in one pass, so that braces in a patient's words stay as they are. */
export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const allOf = (parts: string[]): string => AND.format(parts);
export const anyOf = (parts: string[]): string => OR.format(parts);
export const capitalized = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
export const uncapitalized = (words: string): string => words.charAt(0).toLowerCase() + words.slice(1);
