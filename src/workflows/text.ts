import { z } from 'zod';

// FHIR's strings allow no control characters but tab and line breaks, XHTML no non-characters, and PostgreSQL no half of a surrogate pair.
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u;

/** A schema for what a person types. */
export function typedText(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'is empty')
    .max(longest, `is longer than ${longest.toLocaleString('en')} characters`)
    .refine((text) => !UNSTORABLE.test(text), 'holds a control character');
}
