// Sign-ins, and changes to who may sign in, go into the same append-only trail as access to patients' data.
import { insertAuditRows } from '../fhir/audit/trail.js';
import { OPERATOR_CLIENT } from './caller.js';
import type { Actor, AuthContext } from './context.js';

type Recorder = Pick<AuthContext, 'db' | 'clock' | 'actor'>;

interface SecurityEvent {
  kind: 'sign-in' | 'user-change' | 'configuration';
  action: 'C' | 'U' | 'E';
  /** It never holds a secret, nor what someone typed as their username. */
  detail: string;
  /** The Practitioner or Patient whose account it concerns. */
  about?: string;
  refused?: boolean;
}

export const actingAs = <Context extends Recorder>(context: Context, actor: Actor): Context => ({ ...context, actor });

export function recordSecurityEvent(
  { db, clock, actor = { clientId: OPERATOR_CLIENT } }: Recorder,
  { kind, action, detail, about, refused }: SecurityEvent,
): Promise<void> {
  return insertAuditRows(db, [
    {
      recorded: clock(),
      interaction: kind,
      action,
      outcome: refused ? '4' : '0',
      client: actor.clientId,
      agent: actor.user?.reference,
      agent_name: actor.user?.name,
      address: actor.address,
      entities: about ? [about] : [],
      detail,
    },
  ]);
}

/** Makes a change and records it, or does neither. `describe` gives nothing where nothing changed. */
export function changeOnRecord<Context extends Recorder, Result>(
  context: Context,
  change: (context: Context) => Promise<Result>,
  describe: (result: Result) => SecurityEvent | undefined,
): Promise<Result> {
  return context.db.transaction().execute(async (db) => {
    const result = await change({ ...context, db });
    const event = describe(result);
    if (event) await recordSecurityEvent({ ...context, db }, event);
    return result;
  });
}
