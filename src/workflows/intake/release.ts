// A shared tablet gives back what it held, so that nothing left in its history or storage opens the intake again.
import { z } from 'zod';
import { parseAs } from '../../core/parse.js';
import { readPass, revokePasses } from '../../platform/auth/intake-passes.js';
import type { Queries } from '../../platform/store/index.js';

const HELD = z.strictObject({ kind: z.enum(['link', 'token']), secret: z.string() });

export type HeldPass = z.infer<typeof HELD>;

/** Ends the intake's link and all its tokens. The answers stay, and staff can make a new link. */
export async function releasePass(db: Queries, body: unknown, now: Date): Promise<void> {
  const { kind, secret } = parseAs(HELD, body, 'The pass was not released');
  await revokePasses(db, (await readPass(db, kind, secret, now)).taskId);
}
