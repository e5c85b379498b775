import { z } from 'zod';

/** One line of text that people will read, such as a name. */
export const LABEL = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(255)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters');

export const FHIR_ID = z.string().regex(/^[A-Za-z0-9.-]{1,64}$/, 'must be a FHIR id');

export const USER_REFERENCE = /^(Practitioner|Patient)\/([A-Za-z0-9.-]{1,64})$/;
