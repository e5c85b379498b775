import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table jobs (
    id bigint generated always as identity primary key,
    queue text not null,
    payload json not null,
    attempts integer not null default 0,
    run_at timestamptz not null default now(),
    failed_at timestamptz
  )`.execute(db);
  await sql`create index jobs_due on jobs (run_at, id) where failed_at is null`.execute(db);
}
