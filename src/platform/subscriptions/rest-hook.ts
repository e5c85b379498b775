import type { Resource, SubscriptionChannel } from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { stringifyJson } from '../fhir/index.js';
import { SUBSCRIPTION_LIMITS } from './context.js';

const HEADER = /^([\w!#$%&'*+.^`|~-]+):([ -~]*)$/;

/** Headers that would change where a request goes or how its body is read. */
const RESERVED = /^(host|connection|keep-alive|upgrade|te|trailer|transfer-encoding|expect|content-.*|proxy-.*)$/i;

/** The channel's headers, as names and values. A refusal quotes no value, since most are secrets. */
export function headersOf({ header = [] }: SubscriptionChannel): [string, string][] {
  const { headers, headerLength } = SUBSCRIPTION_LIMITS;
  if (header.length > headers || header.some((line) => line?.length > headerLength)) {
    throw new AnteroomError(
      'too-costly',
      `A channel has at most ${headers} headers, each of ${headerLength} characters.`,
    );
  }
  return header.map((line, at) => {
    const [, name, value = ''] = HEADER.exec(line) ?? [];
    if (!name) throw new AnteroomError('invalid', `channel.header[${at}] must be "Name: value", in ASCII on one line.`);
    if (RESERVED.test(name)) throw new AnteroomError('invalid', `The server sets the header ${name} itself.`);
    return [name, value.trim()];
  });
}

/** Sends the resource, as a FHIR update, or a POST with no body. Gives the reason if the receiver did not take it. */
export async function notify(channel: SubscriptionChannel, resource: Resource): Promise<string | undefined> {
  const { endpoint = '', payload } = channel;
  const { replySeconds } = SUBSCRIPTION_LIMITS;
  const url = new URL(endpoint);
  const headers = headersOf(channel);
  if (payload) {
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${resource.resourceType}/${resource.id}`;
    headers.push(['Content-Type', payload]);
  }
  try {
    const reply = await fetch(url, {
      ...(payload ? { method: 'PUT', body: stringifyJson(resource) } : { method: 'POST' }),
      headers,
      // A redirect would lead to an address that the operator did not name.
      redirect: 'manual',
      signal: AbortSignal.timeout(replySeconds * 1000),
    });
    await reply.body?.cancel();
    return reply.ok ? undefined : `The endpoint answered ${reply.status}.`;
  } catch (error) {
    return (error as Error).name === 'TimeoutError'
      ? `The endpoint did not answer within ${replySeconds} seconds.`
      : 'The endpoint could not be reached.';
  }
}
