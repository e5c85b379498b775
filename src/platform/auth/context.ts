import type { Clock } from '../../core/clock.js';
import type { Queries } from '../store/index.js';

/** Whom the audit trail names for a sign-in or a change. */
export interface Actor {
  clientId: string;
  user?: { reference: string; name?: string };
  address?: string;
}

/** What every part of sign-in works with. All of its state is in the database. */
export interface AuthContext {
  db: Queries;
  baseUrl: string;
  clock: Clock;
  /** Encrypts the signing keys that are made while it is set. */
  secretKey?: string;
  /** The operator, at the command line, unless given. */
  actor?: Actor;
}

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How long each thing lasts, in seconds. */
export const LIFETIME = {
  code: MINUTE,
  accessToken: HOUR,
  backendToken: 5 * MINUTE,
  clientAssertion: 5 * MINUTE,
  launch: 5 * MINUTE,
  interaction: 30 * MINUTE,
  session: 12 * HOUR,
  signInLink: DAY,
  idleOfflineGrant: 90 * DAY,
  offlineGrant: 365 * DAY,
  replacedKey: DAY,
} as const;

export function epochSeconds(clock: Clock): number {
  return Math.floor(clock().getTime() / 1000);
}

export function secondsFromNow(clock: Clock, seconds: number): Date {
  return new Date(clock().getTime() + seconds * 1000);
}
