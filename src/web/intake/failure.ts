import type { Say } from '../shared/labels.js';
import { hasStatus, isTransient, RequestError } from '../shared/request.js';

function deadLinkLabel(error: Error): string | undefined {
  if (hasStatus(error, 401, 404)) return 'linkInvalid';
  if (hasStatus(error, 410)) return 'linkExpired';
  return error instanceof RequestError && error.status === 429 && !error.hasRetryAfter ? 'linkLocked' : undefined;
}

export function isDeadLink(error: Error): boolean {
  return deadLinkLabel(error) !== undefined;
}

/** What went wrong, in the page's language. */
export function describeFailure(error: Error, say: Say): string {
  const dead = deadLinkLabel(error);
  if (dead) return say('askForLink', { reason: say(dead) });
  if (hasStatus(error, 403)) {
    const left = /\d+/.exec(error.message)?.[0];
    if (left) return say(left === '1' ? 'wrongDateLastTry' : 'wrongDate', { left });
  }
  if (hasStatus(error, 422)) return say('noBirthDate');
  if (hasStatus(error, 413)) return say('tooLong');
  // The interview words its own refusals, in its language.
  if (hasStatus(error, 400, 409)) return error.message;
  const hasNoReply = isTransient(error) && (error as RequestError).status === undefined;
  return say(hasNoReply ? 'unreachable' : 'busy');
}
