// The EHR's access token for a launch, refreshed when it runs out.
import { setTimeout } from 'node:timers/promises';
import { AnteroomError } from '../../core/errors.js';
import { seal, secondsFromNow, unseal } from '../auth/index.js';
import { type EhrContext, secretKeyOf } from './context.js';
import { PATIENCE_SECONDS } from './fhir-requests.js';
import type { Launch } from './launches.js';
import { clientAt, type Tokens, tokensIn } from './oauth-client.js';

/** A token with less left than this could end on its way. */
const MARGIN_SECONDS = 30;
const POLL_MS = 100;

/** A refresh token may be good for one use, so one request refreshes while the others, on any replica, wait. */
async function claimRefresh({ db, clock }: EhrContext, { id }: Launch, sealed: string): Promise<boolean> {
  const claimed = await db
    .updateTable('ehr_launch')
    .set({ refreshing_until: secondsFromNow(clock, PATIENCE_SECONDS + 5) })
    .where((is) => is.and({ id, tokens: sealed }))
    .where((is) => is.or([is('refreshing_until', 'is', null), is('refreshing_until', '<', clock())]))
    .returning('id')
    .executeTakeFirst();
  return claimed !== undefined;
}

/** New tokens, or null where the EHR has ended the session. */
async function refreshed(context: EhrContext, { issuer, server }: Launch, tokens: Tokens): Promise<Tokens | null> {
  if (!tokens.refresh) return null;
  const openid = await import('openid-client');
  try {
    const granted = await openid.refreshTokenGrant(await clientAt(context, issuer, server), tokens.refresh);
    return tokensIn(context, granted, tokens);
  } catch (cause) {
    if ([400, 401, 403].includes((cause as { status?: number }).status ?? 0)) return null;
    throw new AnteroomError('transient', `${issuer.name} did not answer when asked to renew its token.`, { cause });
  }
}

/** `refused` is a token that the EHR has just turned down, whatever its stated expiry. */
export async function accessTokenOf(context: EhrContext, launch: Launch, refused?: string): Promise<string> {
  const { db, clock } = context;
  for (let hasRefreshed = false; ;) {
    const row = await db.selectFrom('ehr_launch').select('tokens').where('id', '=', launch.id).executeTakeFirst();
    if (!row?.tokens) {
      const advice = 'Open Anteroom again from the chart. Your work is kept.';
      throw new AnteroomError('expired', `The session with ${launch.issuer.name} has ended. ${advice}`);
    }
    const tokens = await unseal<Tokens>(secretKeyOf(context), row.tokens, 'open Anteroom again from the chart');
    const hasRunOut = tokens.expiresAt && new Date(tokens.expiresAt) < secondsFromNow(clock, MARGIN_SECONDS);
    if (hasRefreshed || (!hasRunOut && tokens.access !== refused)) return tokens.access;
    if (!(await claimRefresh(context, launch, row.tokens))) {
      await setTimeout(POLL_MS);
      continue;
    }
    let sealed: string | null = row.tokens;
    try {
      const fresh = await refreshed(context, launch, tokens);
      sealed = fresh && (await seal(secretKeyOf(context), fresh));
      hasRefreshed = true;
    } finally {
      const released = { tokens: sealed, refreshing_until: null };
      await db.updateTable('ehr_launch').set(released).where('id', '=', launch.id).execute();
    }
  }
}
