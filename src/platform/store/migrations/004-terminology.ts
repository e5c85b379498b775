import { type Kysely, sql } from 'kysely';

// A concept is known by its position in its release, so that a set of concepts is an array that is cheap to combine.
// There are no foreign keys: they would be checked for each of an import's millions of rows.
const STATEMENTS = [
  `create table terminology_releases (
    id integer primary key,
    system text not null unique,
    version text,
    name text not null,
    complete boolean not null,
    imported_at timestamptz not null,
    properties text[] not null,
    inactive bytea not null,
    links bytea not null,
    term_concepts bytea not null,
    term_lengths bytea not null
  )`,
  `create sequence terminology_release_ids as integer`,

  `create table terminology_concepts (
    release integer not null,
    concept integer not null,
    code text collate "C" not null,
    primary key (release, concept)
  )`,
  `create unique index terminology_concepts_by_code on terminology_concepts (code, release)`,

  `create table terminology_terms (
    release integer not null,
    concept integer not null,
    kind text not null,
    language text not null,
    preferred_in text not null,
    term text not null
  )`,
  `create index terminology_terms_by_concept on terminology_terms (release, concept)`,

  `create table terminology_properties (
    release integer not null,
    concept integer not null,
    property text collate "C" not null,
    value text collate "C" not null
  )`,
  `create index terminology_properties_by_concept on terminology_properties (release, concept)`,
  `create index terminology_properties_by_value on terminology_properties (property, value, release)`,

  `create table terminology_words (
    release integer not null,
    word text collate "C" not null,
    occurrences bytea not null,
    primary key (release, word)
  )`,
  `alter table terminology_words alter occurrences set storage external`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
