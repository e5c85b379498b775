import type { z } from 'zod';
import { AnteroomError } from './errors.js';

/** Checks input against a schema, or throws an error that names `subject` and each field at fault. */
export function parseAs<Schema extends z.ZodType>(schema: Schema, input: unknown, subject: string): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    ({ path, message }) => (path.length > 0 ? `${path.join('.')}: ` : '') + message,
  );
  throw new AnteroomError('invalid', `${subject}: ${faults.slice(0, 10).join('; ')}`);
}
