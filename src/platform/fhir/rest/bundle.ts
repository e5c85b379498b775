import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { AnteroomError } from '../../../core/errors.js';
import { isJsonObject } from '../json.js';
import { LIMITS } from '../limits.js';
import type { Session } from '../storage/session.js';
import { inTransaction } from '../storage/transaction.js';
import { bundleText, type TextEntry } from './bundle-text.js';
import { type Entry, failureEntry, forEntry, parseEntry, ReplyBudget, replyEntry } from './entries.js';
import { isPlaceholder, linksIn } from './links.js';
import { allowOnly, type FhirReply, type FhirRequest } from './message.js';
import { type Dispatch, runTransaction } from './transaction.js';
import { isWrite } from './write.js';

/** Each entry succeeds or fails by itself. */
async function batch(session: Session, outer: FhirRequest, given: unknown[], dispatch: Dispatch): Promise<TextEntry[]> {
  const { fhirBase } = session.site;
  const budget = new ReplyBudget();
  const replies: TextEntry[] = [];
  for (const [position, entry] of given.entries()) {
    try {
      budget.check();
      const { request } = parseEntry(entry, position, outer, fhirBase);
      if (isWrite(request) && linksIn(request.body).some(isPlaceholder)) {
        throw new AnteroomError('invalid', 'Entries of a batch cannot refer to each other. Send a transaction.');
      }
      replies.push(replyEntry(budget.spend(await dispatch(session, request)), request, fhirBase));
    } catch (error) {
      if (!(error instanceof AnteroomError)) throw error;
      replies.push(failureEntry(error));
    }
    // The embedded database answers without ever giving the event loop a turn.
    await yieldToOthers();
  }
  return replies;
}

async function transaction(
  session: Session,
  outer: FhirRequest,
  given: unknown[],
  dispatch: Dispatch,
): Promise<TextEntry[]> {
  const { fhirBase } = session.site;
  const entries: Entry[] = [];
  for (const [position, entry] of given.entries())
    entries.push(await forEntry(position, () => parseEntry(entry, position, outer, fhirBase)));
  const replies = await inTransaction(session, (inner) => runTransaction(inner, entries, dispatch));
  return entries.map(({ position, request }) => replyEntry(replies[position] as FhirReply, request, fhirBase));
}

/** Two entries may be about one resource, but a bundle may give a fullUrl only once. */
function withDistinctUrls(entries: TextEntry[]): TextEntry[] {
  const unused = new Set(entries.map(({ fullUrl }) => fullUrl));
  return entries.map((entry) => (unused.delete(entry.fullUrl) ? entry : { ...entry, fullUrl: undefined }));
}

/** A POST to the base: a batch or a transaction. */
export async function bundleInteraction(
  session: Session,
  request: FhirRequest,
  dispatch: Dispatch,
): Promise<FhirReply> {
  allowOnly(request, []);
  const {
    resourceType,
    type,
    entry = [],
  } = isJsonObject(request.body) ? request.body : ({} as Record<string, unknown>);
  if (resourceType !== 'Bundle' || (type !== 'batch' && type !== 'transaction') || !Array.isArray(entry)) {
    throw new AnteroomError(
      'invalid',
      'The body must be a Bundle of type batch or transaction, with a list of entries.',
    );
  }
  if (entry.length > LIMITS.bundleEntries)
    throw new AnteroomError('too-long', `A bundle holds at most ${LIMITS.bundleEntries} entries.`);
  const replies = await (type === 'batch' ? batch : transaction)(session, request, entry, dispatch);
  return { status: 200, body: bundleText({ type: `${type}-response` }, withDistinctUrls(replies)) };
}
