// A patient's way into one intake: a link, which their date of birth turns into a token. Neither is a SMART token.
import type { Generated } from 'kysely';
import { AnteroomError } from '../../core/errors.js';
import type { Queries } from '../store/index.js';
import { digestOf, newSecret } from './secrets.js';

type PassKind = 'link' | 'token';

declare module '../store/database.js' {
  interface Tables {
    intake_pass: {
      digest: string;
      kind: PassKind;
      task_id: string;
      patient_id: string;
      wrong_tries: Generated<number>;
      expires_at: Date;
    };
  }
}

export interface IntakePass {
  taskId: string;
  patientId: string;
  expires: Date;
}

const MOST_TRIES = 5;
const ASK_FOR_ANOTHER = 'Please ask the clinic for a new link. Any answers that you gave have been kept.';

/** Returns the secret, which is stored only as a digest. */
export async function issuePass(
  db: Queries,
  kind: PassKind,
  { taskId, patientId, expires }: IntakePass,
): Promise<string> {
  const secret = newSecret();
  await db
    .insertInto('intake_pass')
    .values({ digest: digestOf(secret), kind, task_id: taskId, patient_id: patientId, expires_at: expires })
    .execute();
  return secret;
}

export async function revokePasses(db: Queries, taskId: string): Promise<void> {
  await db.deleteFrom('intake_pass').where('task_id', '=', taskId).execute();
}

export async function readPass(
  db: Queries,
  kind: PassKind,
  secret: string | undefined,
  now: Date,
): Promise<IntakePass> {
  const row = await db
    .selectFrom('intake_pass')
    .selectAll()
    .where('digest', '=', digestOf(secret ?? ''))
    .where('kind', '=', kind)
    .executeTakeFirst();
  if (!row) {
    throw new AnteroomError(
      kind === 'link' ? 'not-found' : 'login',
      `This link is not valid, or has been replaced. ${ASK_FOR_ANOTHER}`,
    );
  }
  if (row.expires_at <= now) throw new AnteroomError('expired', `This link has expired. ${ASK_FOR_ANOTHER}`);
  return { taskId: row.task_id, patientId: row.patient_id, expires: row.expires_at };
}

/** Counts a try at a link, and throws unless it was right. One statement decides, so parallel guesses gain nothing. */
export async function tryLink(db: Queries, secret: string, isRight: boolean): Promise<void> {
  const row = await db
    .updateTable('intake_pass')
    .set((pass) => ({ wrong_tries: pass('wrong_tries', '+', isRight ? 0 : 1) }))
    .where('digest', '=', digestOf(secret))
    .where('wrong_tries', '<', MOST_TRIES)
    .returning('wrong_tries')
    .executeTakeFirst();
  const left = MOST_TRIES - (row?.wrong_tries ?? MOST_TRIES);
  if (left === 0) throw new AnteroomError('throttled', `This link is locked after too many tries. ${ASK_FOR_ANOTHER}`);
  if (!isRight) {
    throw new AnteroomError(
      'forbidden',
      `That date of birth does not match our records. ${left} ${left === 1 ? 'try' : 'tries'} left.`,
    );
  }
}

/** The links then open with the other patient's date of birth, so the tries at the old one are forgiven. */
export async function movePasses(db: Queries, taskId: string, patientId: string): Promise<void> {
  await db
    .updateTable('intake_pass')
    .set({ patient_id: patientId, wrong_tries: 0 })
    .where('task_id', '=', taskId)
    .execute();
}
