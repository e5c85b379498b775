import type { JsonWebKey } from 'node:crypto';
import type { Generated } from 'kysely';
import type { ClientRegistration } from './admin-api.js';
import type { Role } from './caller.js';

export interface UserTable {
  id: string;
  username: string;
  name: string;
  role: Role;
  reference: string;
  password_hash: string | null;
  provider_subject: string | null;
  disabled: Generated<boolean>;
  created_at: Date;
}

export interface ClientTable {
  id: string;
  registration: ClientRegistration;
  secret_hash: string | null;
  /** The origins of its redirect addresses, from which a browser may call. */
  origins: string[];
  disabled: Generated<boolean>;
  created_at: Date;
}

/** Whatever is presented by a secret and then expires: tokens, codes, sessions, links and launches. */
export interface RecordTable {
  digest: string;
  kind: string;
  payload: object;
  user_id: string | null;
  client_id: string | null;
  grant_id: string | null;
  session_uid: string | null;
  consumed: Generated<boolean>;
  expires_at: Date;
}

export interface KeyMaterial {
  signingKey: JsonWebKey;
  cookieSecret: string;
}

export interface KeyTable {
  generation: number;
  kid: string;
  material: { plain: KeyMaterial } | { sealed: string };
  created_at: Date;
  retires_at: Date | null;
}

export interface AttemptTable {
  digest: string;
  attempts: number;
  expires_at: Date;
}

declare module '../store/database.js' {
  interface Tables {
    auth_user: UserTable;
    auth_client: ClientTable;
    auth_record: RecordTable;
    auth_key: KeyTable;
    auth_attempt: AttemptTable;
  }
}
