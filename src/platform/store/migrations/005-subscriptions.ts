import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  sql`create table subscriptions (
    id text primary key,
    owner text not null,
    caller json not null,
    type text not null,
    criteria text not null,
    endpoint text not null
  )`,
  sql`create index subscriptions_by_type on subscriptions (type)`,
  // No foreign key: removing a Subscription must not fail a write that is matching it at that moment.
  sql`create table notifications (
    subscription text not null,
    queue text not null,
    reference text not null,
    versions text[] not null,
    primary key (subscription, queue, reference)
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await statement.execute(db);
}
