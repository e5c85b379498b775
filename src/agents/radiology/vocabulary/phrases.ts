import { expand } from 'brace-expansion';
import { z } from 'zod';

/** A list of wordings, in which braces hold alternatives. */
export const PHRASES = z
  .array(z.string().min(1))
  .transform((patterns) => [...new Set(patterns.flatMap((pattern) => expand(pattern)).map((text) => text.trim()))]);
