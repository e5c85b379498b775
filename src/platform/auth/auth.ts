import type { Logger } from 'pino';
import type { Clock } from '../../core/clock.js';
import type { Queries } from '../store/index.js';
import type { Caller, Role } from './caller.js';
import { createSignInLink } from './sign-in-links.js';
import { authenticate } from './tokens.js';

export interface AuthOptions {
  db: Queries;
  baseUrl: string;
  clock: Clock;
  logger: Logger;
}

export interface Auth extends AuthOptions {
  /** Who a bearer token stands for. Throws `login` for one that is missing, unknown, expired or revoked. */
  authenticate(bearerToken: string | undefined): Promise<Caller>;
  /** A link that signs a member of staff in once. They are created, without a password, if they are missing. */
  createSignInLink(user: { username: string; name: string; role: Role; practitionerId?: string }): Promise<string>;
}

export async function createAuth(options: AuthOptions): Promise<Auth> {
  const { db, clock } = options;
  return {
    ...options,
    authenticate: (token) => authenticate(db, token, clock()),
    createSignInLink: (user) => createSignInLink(options, user),
  };
}
