import { sha256 } from '@noble/hashes/sha2.js';
import { base64url } from 'jose';
import * as client from 'openid-client';
import { BASE_URL, request } from '../../shared/request.js';
import { recall, remember } from '../../shared/tab-storage.js';
import { IDLE_MINUTES, secondsLeft } from './idle.js';

const CLIENT_ID = 'anteroom-staff';
const SCOPE = 'openid fhirUser profile user/*.cruds online_access';
const ATTEMPT = 'staff:sign-in';

export const STAFF_URL = new URL('staff/', BASE_URL);

export type Server = client.Configuration;

export interface Tokens {
  access: string;
  refresh?: string;
  id?: string;
}

interface Attempt {
  state: string;
  verifier: string;
  returnTo: string;
}

export async function discover(): Promise<Server> {
  const metadata = await request<client.ServerMetadata>('fhir/.well-known/smart-configuration');
  // A desk whose clock is a few minutes out must still be able to sign in.
  const server = new client.Configuration(metadata, CLIENT_ID, { [client.clockTolerance]: 3600 }, client.None());
  if (BASE_URL.protocol === 'http:') client.allowInsecureRequests(server);
  return server;
}

/** Leaves for the sign-in page, which comes back to the present address. */
export function beginSignIn(server: Server): void {
  const attempt = { state: client.randomState(), verifier: client.randomPKCECodeVerifier(), returnTo: location.href };
  remember(ATTEMPT, attempt);
  const address = client.buildAuthorizationUrl(server, {
    redirect_uri: STAFF_URL.href,
    aud: new URL('fhir', BASE_URL).href,
    scope: SCOPE,
    state: attempt.state,
    // Web Crypto's digest is missing on plain http, as when the demo is served to a local network.
    code_challenge: base64url.encode(sha256(new TextEncoder().encode(attempt.verifier))),
    code_challenge_method: 'S256',
    // The session outlives a closed tab, and must not let in whoever comes to the desk next.
    ...(secondsLeft() <= 0 && { max_age: String(IDLE_MINUTES * 60) }),
  });
  location.replace(address);
}

/** Exchanges the code, if this address is the sign-in page's answer. */
export async function completeSignIn(server: Server): Promise<Tokens | undefined> {
  const answer = new URL(location.href);
  if (!answer.searchParams.has('state')) return undefined;
  const attempt = recall<Attempt>(ATTEMPT);
  remember(ATTEMPT, undefined);
  history.replaceState(null, '', attempt?.returnTo ?? STAFF_URL);
  // An answer that this tab did not ask for, such as one reached with the Back button, is ignored.
  if (attempt?.state !== answer.searchParams.get('state')) return undefined;
  const refusal = answer.searchParams.get('error_description');
  if (refusal) throw new Error(refusal);
  const checks = { expectedState: attempt.state, pkceCodeVerifier: attempt.verifier };
  const granted = await client.authorizationCodeGrant(server, answer, checks);
  return { access: granted.access_token, refresh: granted.refresh_token, id: granted.id_token };
}

/** New tokens, or nothing if the sign-in has ended. */
export async function refresh(server: Server, tokens: Tokens): Promise<Tokens | undefined> {
  if (!tokens.refresh) return undefined;
  try {
    const granted = await client.refreshTokenGrant(server, tokens.refresh);
    return {
      access: granted.access_token,
      refresh: granted.refresh_token ?? tokens.refresh,
      id: granted.id_token ?? tokens.id,
    };
  } catch (error) {
    if (error instanceof client.ResponseBodyError && error.error === 'invalid_grant') return undefined;
    throw error;
  }
}

/** Ends the session without leaving the page. It fails unless the server says that it is done. */
export async function endSessionInPlace(server: Server, tokens: Tokens | undefined): Promise<void> {
  const reply = await fetch(endSessionUrl(server, tokens), { redirect: 'manual', cache: 'no-store' }).catch(
    () => undefined,
  );
  if (reply?.type !== 'opaqueredirect')
    throw new Error('You could not be signed out. Check your connection, and try again.');
}

function endSessionUrl(server: Server, tokens: Tokens | undefined): URL {
  const hint = tokens?.id ? { id_token_hint: tokens.id } : undefined;
  return client.buildEndSessionUrl(server, { ...hint, post_logout_redirect_uri: STAFF_URL.href });
}

export function endSession(server: Server, tokens: Tokens | undefined): void {
  location.assign(endSessionUrl(server, tokens));
}
