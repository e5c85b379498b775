import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table review_presence (
    task_id text not null,
    reference text not null,
    name text not null,
    seen_at timestamptz not null,
    primary key (task_id, reference)
  )`.execute(db);
}
