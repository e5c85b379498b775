import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  sql`create table training_case (
    id text primary key,
    version integer not null,
    content jsonb not null,
    updated_at timestamptz not null
  )`,
  sql`create table training_consultation (
    id text primary key,
    student text not null,
    content jsonb not null,
    turns jsonb not null,
    started_at timestamptz not null,
    ended_at timestamptz
  )`,
  sql`create index on training_consultation (student, started_at)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await statement.execute(db);
}
