import type { OperationOutcome } from '@medplum/fhirtypes';

const TIMEOUT_MS = 60_000;

/** The server's public address, with a trailing slash. Each page's <base> is one folder below it. */
export const BASE_URL = new URL('..', document.baseURI);

export class RequestError extends Error {
  /** Missing if no reply came, in which case the server may or may not have acted. */
  readonly status?: number;
  /** The server said when to try again, which tells a rate limit from a lock. */
  readonly hasRetryAfter: boolean;

  constructor(message: string, status?: number, hasRetryAfter = false) {
    super(message);
    this.status = status;
    this.hasRetryAfter = hasRetryAfter;
  }
}

export interface RequestOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  body?: unknown;
  token?: string;
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof RequestError && error.status !== undefined && statuses.includes(error.status);
}

/** Whether the same request might succeed in a moment. */
export function isTransient(error: unknown): boolean {
  return error instanceof RequestError && (error.status === undefined || error.status === 429 || error.status >= 500);
}

async function refusalOf(response: Response): Promise<RequestError> {
  // A proxy's error page is not an OperationOutcome.
  const outcome = (await response.json().catch(() => undefined)) as Partial<OperationOutcome> | undefined;
  const issue = outcome?.issue?.[0];
  const message = issue?.details?.text ?? issue?.diagnostics ?? `The server could not answer (${response.status}).`;
  return new RequestError(message, response.status, response.headers.has('Retry-After'));
}

function unreachable(): never {
  throw new RequestError('The server cannot be reached. Check your connection.');
}

/** Calls the server at a path relative to its base. A request with a body is a POST unless told otherwise. */
export async function request<Reply>(path: string, { method, body, token }: RequestOptions = {}): Promise<Reply> {
  const headers = new Headers({ Accept: 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body !== undefined) headers.set('Content-Type', 'application/json');
  const response = await fetch(new URL(path, BASE_URL), {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers,
    body: JSON.stringify(body),
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreachable);
  if (!response.ok) throw await refusalOf(response);
  return (response.status === 204 ? undefined : await response.json().catch(unreachable)) as Reply;
}
