import { type AuthContext, secondsFromNow } from './context.js';
import { digestOf } from './secrets.js';
import type { RecordTable } from './tables.js';

type Store = Pick<AuthContext, 'db' | 'clock'>;

/** Whose record it is. It is deleted when one of these ends. */
export type Owners = Partial<Pick<RecordTable, 'user_id' | 'client_id' | 'grant_id' | 'session_uid'>>;

export interface RecordKind<Payload> {
  save(store: Store, secret: string, payload: Payload, seconds: number, owners?: Owners): Promise<Date>;
  find(store: Store, secret: string): Promise<Payload | undefined>;
  /** Saves unless the secret has been seen, so that only one of two racing requests is told true. */
  saveOnce(store: Store, secret: string, payload: Payload, seconds: number): Promise<boolean>;
  /** Moves the end of a record that has not ended. */
  prolong(store: Store, secret: string, until: Date): Promise<void>;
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
    async saveOnce({ db, clock }, secret, payload, seconds): Promise<boolean> {
      const row = await db
        .insertInto('auth_record')
        .values({ digest: digestOf(secret), kind, payload, expires_at: secondsFromNow(clock, seconds) })
        .onConflict((conflict) => conflict.doNothing())
        .returning('kind')
        .executeTakeFirst();
      return row !== undefined;
    },
    async prolong({ db, clock }, secret, until): Promise<void> {
      await db
        .updateTable('auth_record')
        .set({ expires_at: until })
        .where((is) => is.and({ digest: digestOf(secret), kind }))
        .where('expires_at', '>', clock())
        .execute();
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
