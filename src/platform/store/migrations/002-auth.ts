import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  sql`create table auth_user (
    id text primary key,
    username text not null unique,
    name text not null,
    role text not null,
    reference text not null,
    password_hash text,
    provider_subject text unique,
    disabled boolean not null default false,
    created_at timestamptz not null
  )`,
  sql`create table auth_client (
    id text primary key,
    registration jsonb not null,
    secret_hash text,
    origins text[] not null,
    disabled boolean not null default false,
    created_at timestamptz not null
  )`,
  sql`create table auth_record (
    digest text not null,
    kind text not null,
    payload jsonb not null,
    user_id text,
    client_id text,
    grant_id text,
    session_uid text,
    consumed boolean not null default false,
    expires_at timestamptz not null,
    primary key (digest, kind)
  )`,
  sql`create index auth_record_user on auth_record (user_id) where user_id is not null`,
  sql`create index auth_record_grant on auth_record (grant_id) where grant_id is not null`,
  sql`create index auth_record_session on auth_record (session_uid) where session_uid is not null`,
  sql`create index auth_record_expiry on auth_record (expires_at)`,
  sql`create table auth_key (
    generation integer primary key,
    signing_key jsonb not null,
    cookie_secret text not null,
    created_at timestamptz not null,
    retires_at timestamptz
  )`,
  sql`create table auth_attempt (
    digest text primary key,
    attempts integer not null,
    expires_at timestamptz not null
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await statement.execute(db);
}
