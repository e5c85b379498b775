import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table intake_pass (
    digest text primary key,
    kind text not null,
    task_id text not null,
    patient_id text not null,
    wrong_tries integer not null default 0,
    expires_at timestamptz not null
  )`.execute(db);
  await sql`create index intake_pass_task on intake_pass (task_id)`.execute(db);
}
