import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  `create table audit_events (
    key bigint generated always as identity primary key,
    recorded timestamptz not null,
    interaction text not null,
    action text not null,
    outcome text not null,
    client text,
    agent text collate "C",
    agent_name text,
    address text,
    patient text collate "C",
    entities text[] collate "C" not null,
    detail text
  )`,
  `create index audit_events_by_time on audit_events (recorded, key)`,
  `create index audit_events_by_patient on audit_events (patient) where patient is not null`,
  `create index audit_events_by_agent on audit_events (agent) where agent is not null`,
  `create index audit_events_by_entity on audit_events using gin (entities)`,
  `create function refuse_audit_change() returns trigger language plpgsql as $$
    begin raise exception 'The audit trail is append-only'; end
  $$`,
  `create trigger append_only before update or delete or truncate on audit_events
    for each statement execute function refuse_audit_change()`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
