import { createHash, randomBytes } from 'node:crypto';

/** 256 random bits. Hex, since a leading dash would read as an option on a command line. */
export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

/** What the database holds in a secret's place. A fast hash is enough, since nobody can guess 256 random bits. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
