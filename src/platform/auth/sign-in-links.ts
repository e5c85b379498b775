import { randomUUID } from 'node:crypto';
import { addHours } from 'date-fns/addHours';
import type { Clock } from '../../core/clock.js';
import type { Queries } from '../store/index.js';
import type { Role } from './caller.js';
import { digestOf, newSecret } from './secrets.js';

export async function createSignInLink(
  { db, clock, baseUrl }: { db: Queries; clock: Clock; baseUrl: string },
  { username, name, role, practitionerId }: { username: string; name: string; role: Role; practitionerId?: string },
): Promise<string> {
  const reference = `Practitioner/${practitionerId ?? randomUUID()}`;
  const { id } = await db
    .insertInto('auth_user')
    .values({ id: randomUUID(), username, name, role, reference, created_at: clock() })
    .onConflict((conflict) => conflict.column('username').doUpdateSet({ username }))
    .returning('id')
    .executeTakeFirstOrThrow();
  const token = newSecret();
  await db
    .insertInto('auth_record')
    .values({
      digest: digestOf(token),
      kind: 'SignInLink',
      payload: {},
      user_id: id,
      expires_at: addHours(clock(), 24),
    })
    .execute();
  return `${baseUrl}/auth/link?token=${token}`;
}
