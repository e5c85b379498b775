import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  sql`create table ehr_issuer (
    id text primary key,
    iss text not null unique,
    registration jsonb not null,
    credential text,
    public_key jsonb,
    disabled boolean not null default false,
    created_at timestamptz not null
  )`,
  sql`create table ehr_launch (
    id text primary key,
    token_digest text not null unique,
    issuer_id text not null references ehr_issuer on delete cascade,
    context jsonb not null,
    tokens text,
    refreshing_until timestamptz,
    ends_at timestamptz not null
  )`,
  sql`create table ehr_patient (
    patient_id text primary key,
    issuer_id text not null references ehr_issuer,
    remote_id text not null
  )`,
  sql`create table ehr_write (
    patient_id text not null references ehr_patient,
    source text not null,
    task_id text not null,
    label text not null,
    resource jsonb not null,
    state text not null,
    location text,
    detail text,
    actor text not null,
    attempted_at timestamptz not null,
    in_flight_until timestamptz,
    primary key (patient_id, source)
  )`,
  sql`create table ehr_correction (
    patient_id text not null references ehr_patient,
    id text not null,
    actor text not null,
    done_at timestamptz not null,
    primary key (patient_id, id)
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await statement.execute(db);
}
