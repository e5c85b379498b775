import { type AuthContext, secondsFromNow } from './context.js';
import { digestOf } from './secrets.js';
import type { RecordTable } from './tables.js';

type Store = Pick<AuthContext, 'db' | 'clock'>;

/** Whose record it is. It is deleted when one of these ends. */
export type Owners = Partial<Pick<RecordTable, 'user_id' | 'client_id' | 'grant_id' | 'session_uid'>>;

export interface RecordKind<Payload> {
  save(store: Store, secret: string, payload: Payload, seconds: number, owners?: Owners): Promise<Date>;
  find(store: Store, secret: string): Promise<Payload | undefined>;
  /** Finds and deletes in one step, so that only one of two racing requests gets it. */
  take(store: Store, secret: string): Promise<Payload | undefined>;
}

/** Records that are looked up by a secret, of which only the digest is kept. */
export function recordKind<Payload extends object>(kind: string): RecordKind<Payload> {
  return {
    async save({ db, clock }, secret, payload, seconds, owners): Promise<Date> {
      const values = { ...owners, payload, expires_at: secondsFromNow(clock, seconds) };
      await db
        .insertInto('auth_record')
        .values({ digest: digestOf(secret), kind, ...values })
        .onConflict((conflict) => conflict.columns(['digest', 'kind']).doUpdateSet(values))
        .execute();
      return values.expires_at;
    },
    async find({ db, clock }, secret): Promise<Payload | undefined> {
      const row = await db
        .selectFrom('auth_record')
        .select('payload')
        .where((is) => is.and({ digest: digestOf(secret), kind }))
        .where('expires_at', '>', clock())
        .executeTakeFirst();
      return row?.payload as Payload | undefined;
    },
    async take({ db, clock }, secret): Promise<Payload | undefined> {
      const row = await db
        .deleteFrom('auth_record')
        .where((is) => is.and({ digest: digestOf(secret), kind }))
        .where('expires_at', '>', clock())
        .returning('payload')
        .executeTakeFirst();
      return row?.payload as Payload | undefined;
    },
  };
}

export async function deleteRecordsOf({ db }: Store, owner: keyof Owners, id: string, kind?: string): Promise<void> {
  const owned = db.deleteFrom('auth_record').where(owner, '=', id);
  await (kind ? owned.where('kind', '=', kind) : owned).execute();
}

export async function deleteExpired({ db, clock }: Store): Promise<void> {
  await db.deleteFrom('auth_record').where('expires_at', '<=', clock()).execute();
  await db.deleteFrom('auth_attempt').where('expires_at', '<=', clock()).execute();
  await db.deleteFrom('auth_key').where('retires_at', '<=', clock()).execute();
}
