import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  sql`alter table auth_key add kid text, add material jsonb`,
  sql`update auth_key set
    kid = signing_key ->> 'kid',
    material = jsonb_build_object('plain', jsonb_build_object('signingKey', signing_key, 'cookieSecret', cookie_secret))`,
  sql`alter table auth_key
    alter kid set not null, alter material set not null, drop signing_key, drop cookie_secret`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await statement.execute(db);
}
