import { type Kysely, sql } from 'kysely';

// Byte order ("C") makes sorting and prefix search the same on every server, whatever its locale.
const STATEMENTS = [
  `create table resources (
    key bigint generated always as identity primary key,
    reference text collate "C" not null unique,
    type text collate "C" not null,
    version integer not null,
    last_updated timestamptz not null,
    deleted boolean not null,
    patients text[] not null,
    staff_only boolean not null,
    workflow_owned boolean not null
  )`,
  `create index resources_by_type on resources (type, key)`,
  `create index resources_by_time on resources (type, last_updated, key)`,
  `create index deleted_resources_by_patient on resources using gin (patients) where deleted`,

  // Content is text, not jsonb, so that it is served as it was stored and never parsed on the way. Null is a deletion.
  `create table resource_versions (
    key bigint not null,
    version integer not null,
    type text collate "C" not null,
    last_updated timestamptz not null,
    method text not null,
    patients text[] not null,
    staff_only boolean not null,
    content text,
    primary key (key, version)
  )`,
  `create index resource_versions_by_type on resource_versions (type, last_updated, key, version)`,
  `create index resource_versions_by_time on resource_versions (last_updated, key, version)`,

  `create table search_tokens (
    key bigint not null,
    occurrence integer not null,
    path text collate "C" not null,
    system text collate "C",
    code text collate "C",
    label text collate "C",
    identifier_types text[]
  )`,
  `create index search_tokens_by_value on search_tokens (code, path)`,
  `create index search_tokens_by_key on search_tokens (key)`,

  `create table search_references (
    key bigint not null,
    occurrence integer not null,
    path text collate "C" not null,
    target text collate "C" not null,
    version text collate "C"
  )`,
  `create index search_references_by_value on search_references (target, path)`,
  `create index search_references_by_key on search_references (key)`,

  `create table search_strings (
    key bigint not null,
    occurrence integer not null,
    path text collate "C" not null,
    exact text collate "C" not null,
    folded text collate "C" not null
  )`,
  `create index search_strings_by_value on search_strings (path, left(folded, 100))`,
  `create index search_strings_by_key on search_strings (key)`,

  `create table search_ranges (
    key bigint not null,
    occurrence integer not null,
    path text collate "C" not null,
    low float8 not null,
    high float8 not null,
    system text,
    code text,
    unit text
  )`,
  `create index search_ranges_by_value on search_ranges (path, low, high)`,
  `create index search_ranges_by_key on search_ranges (key)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
