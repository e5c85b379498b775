// One opening of the app: one user, one patient. The page holds a token of ours, and the EHR's stay here.
import { randomUUID } from 'node:crypto';
import { min } from 'date-fns';
import { AnteroomError } from '../../core/errors.js';
import { type Caller, digestOfSecret, issueLaunchToken, prolongToken, seal, secondsFromNow } from '../auth/index.js';
import type { Authorization } from './authorization.js';
import { type EhrContext, secretKeyOf } from './context.js';
import { type Issuer, readIssuer } from './issuers.js';
import type { AuthorizationServer } from './oauth-client.js';

const IDLE_SECONDS = 30 * 60;
const LONGEST_SECONDS = 4 * 60 * 60;

/** In the EHR's own ids. */
export interface LaunchContext {
  server: AuthorizationServer;
  user: string;
  patient: string;
  encounter?: string;
  appContext?: string;
}

export interface Launch extends LaunchContext {
  id: string;
  issuer: Issuer;
  endsAt: Date;
}

/** Stores the launch, and issues the token with which its page reaches the gate as `caller`. */
export async function openLaunch(
  context: EhrContext,
  { issuer, tokens, user, ...given }: Authorization,
  caller: Caller,
  accountId?: string,
): Promise<{ id: string; token: string }> {
  const { db, clock } = context;
  await db.deleteFrom('ehr_launch').where('ends_at', '<=', clock()).execute();
  const id = randomUUID();
  const token = await issueLaunchToken(context, caller, IDLE_SECONDS, accountId);
  await db
    .insertInto('ehr_launch')
    .values({
      id,
      token_digest: digestOfSecret(token),
      issuer_id: issuer.id,
      context: { ...given, user: user.id },
      tokens: await seal(secretKeyOf(context), tokens),
      ends_at: secondsFromNow(clock, LONGEST_SECONDS),
    })
    .execute();
  return { id, token };
}

async function findBy(context: EhrContext, column: 'id' | 'token_digest', value: string): Promise<Launch | undefined> {
  const row = await context.db.selectFrom('ehr_launch').selectAll().where(column, '=', value).executeTakeFirst();
  return row && { ...row.context, id: row.id, issuer: await readIssuer(context, row.issuer_id), endsAt: row.ends_at };
}

export async function issuerOfLaunch(context: EhrContext, id: string): Promise<Issuer | undefined> {
  return /^[\w-]+$/.test(id) ? (await findBy(context, 'id', id))?.issuer : undefined;
}

/** The launch of a token that the gate has accepted, if it came from one. */
export function launchOfToken(context: EhrContext, token: string): Promise<Launch | undefined> {
  return findBy(context, 'token_digest', digestOfSecret(token));
}

export function requireLaunch(launch: Launch | undefined): Launch {
  if (launch) return launch;
  throw new AnteroomError('forbidden', "This works only in Anteroom as opened from the patient's chart in the EHR.");
}

/** The page calls this while its user is at work. Polling alone keeps no launch alive. */
export function keepLaunchAlive(context: EhrContext, { endsAt }: Launch, token: string): Promise<void> {
  return prolongToken(context, token, min([endsAt, secondsFromNow(context.clock, IDLE_SECONDS)]));
}
