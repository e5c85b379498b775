// What a staff screen keeps when its user is signed out for being idle. It counts the open alarms, and does nothing else.
import { AnteroomError } from '../../core/errors.js';
import type { AuthContext } from './context.js';
import { recordKind } from './records.js';
import { newSecret } from './secrets.js';

type Store = Pick<AuthContext, 'db' | 'clock'>;

const WATCH_PASS = recordKind<{ issuedTo: string }>('watch-pass');
const LIFETIME_SECONDS = 14 * 24 * 3600;

export async function issueWatchPass(store: Store, issuedTo: string): Promise<string> {
  const secret = newSecret();
  await WATCH_PASS.save(store, secret, { issuedTo }, LIFETIME_SECONDS);
  return secret;
}

export async function requireWatchPass(store: Store, secret = ''): Promise<void> {
  if (!(await WATCH_PASS.find(store, secret))) throw new AnteroomError('login', 'Sign in again to watch for alarms.');
}
