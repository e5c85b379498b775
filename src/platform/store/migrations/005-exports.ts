import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  sql`create table exports (
    id text collate "C" primary key,
    owner text not null,
    caller json not null,
    request json not null,
    transaction_time timestamptz not null,
    pages integer not null default 0,
    step integer not null default 0,
    cursor text,
    counts jsonb not null default '{}',
    failure text,
    expires_at timestamptz
  )`,
  sql`create index exports_by_owner on exports (owner)`,
  // The key drops a resource that two filters, or two of a group's members, both lead to.
  sql`create table export_lines (
    export_id text collate "C" not null references exports on delete cascade,
    file text collate "C" not null,
    name text collate "C" not null,
    content text not null,
    primary key (export_id, file, name)
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await statement.execute(db);
}
