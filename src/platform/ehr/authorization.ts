// SMART's code flow, from the app's side. It uses no cookie, so it completes in a frame of another site.
import { z } from 'zod';
import { AnteroomError } from '../../core/errors.js';
import { parseAs } from '../../core/parse.js';
import { digestOfSecret, newSecret, recordKind } from '../auth/index.js';
import type { EhrContext } from './context.js';
import { type Audience, clientIdOf, doorOf, type Issuer, issuerAt, readIssuer, scopeOf } from './issuers.js';
import { type AuthorizationServer, clientAt, discover, type Tokens, tokensIn } from './oauth-client.js';
import { REMOTE_ID } from './registration.js';

const SIGN_IN_SECONDS = 30 * 60;

interface Attempt {
  issuerId: string;
  server: AuthorizationServer;
  verifier: string;
  proofDigest?: string;
}

export interface LaunchRequest {
  iss: string;
  audience: Audience;
  /** Missing in a standalone launch. */
  launch?: string;
  /** A secret that the browser keeps meanwhile, so that the EHR's answer is of no use in any other. */
  proof?: string;
}

/** What the EHR vouches for, in its own ids. */
export interface Authorization {
  issuer: Issuer;
  server: AuthorizationServer;
  tokens: Tokens;
  user: { type: string; id: string; subject: string; name?: string };
  patient: string;
  encounter?: string;
  appContext?: string;
}

const attempts = recordKind<Attempt>('EhrAuthorization');

const GRANTED_CONTEXT = z.object({
  patient: z.string('is missing. Open Anteroom from a patient’s chart').pipe(REMOTE_ID),
  encounter: REMOTE_ID.optional().catch(undefined),
  appContext: z
    .string()
    .regex(/^[\w-]{1,64}$/)
    .optional()
    .catch(undefined),
});

export const redirectUriOf = (baseUrl: string): string => `${baseUrl}/launch/callback`;

/** The address of the EHR's authorization page. */
export async function beginAuthorization(
  context: EhrContext,
  { iss, audience, launch, proof }: LaunchRequest,
): Promise<{ url: string; state: string }> {
  const issuer = await issuerAt(context, iss, audience);
  const door = doorOf(issuer, audience) as { iss: string; clientId: string };
  const server = { ...door, audience, metadata: await discover(issuer, door.iss) };
  const openid = await import('openid-client');
  const [state, verifier] = [newSecret(), newSecret()];
  const url = openid.buildAuthorizationUrl(await clientAt(context, issuer, server), {
    redirect_uri: redirectUriOf(context.baseUrl),
    scope: scopeOf(issuer, audience, launch !== undefined),
    aud: door.iss,
    state,
    code_challenge: await openid.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    ...(launch !== undefined && { launch }),
  });
  const attempt = { issuerId: issuer.id, server, verifier, proofDigest: proof && digestOfSecret(proof) };
  await attempts.save(context, state, attempt, SIGN_IN_SECONDS, { client_id: clientIdOf(issuer) });
  return { url: url.href, state };
}

export async function issuerOfState(context: EhrContext, state: string): Promise<Issuer | undefined> {
  const attempt = await attempts.find(context, state);
  return attempt && readIssuer(context, attempt.issuerId);
}

/** Oracle explains a refusal only at its `error_uri`, which users are meant to see. */
function refusalBy({ name }: Issuer, error: unknown): AnteroomError {
  const { cause } = error as { cause?: unknown };
  const answer = (cause instanceof URLSearchParams ? Object.fromEntries(cause) : cause) as Record<string, unknown>;
  const [code, description, uri] = ['error', 'error_description', 'error_uri'].map((field) => answer?.[field]);
  const reason = [description, code]
    .find((text) => typeof text === 'string')
    ?.slice(0, 300)
    .replace(/\.$/, '');
  const more = typeof uri === 'string' ? ` It says more at ${uri.slice(0, 500)}` : '';
  const message = reason
    ? `${name} refused the launch: ${reason}.${more}`
    : `${name} did not confirm the launch. Its registration in Anteroom may be wrong (${(error as Error).message}).`;
  return new AnteroomError('forbidden', message, { cause: error });
}

/** Ids are unique only within one server, so a user of any other is not this EHR's. */
function userIn(claims: Record<string, unknown>, issuer: Issuer, { iss }: AuthorizationServer): Authorization['user'] {
  const { fhirUser, sub, name } = claims;
  const [, base, type, id] = /^(?:(.+)\/)?([A-Z][A-Za-z]+)\/([^/]+)$/.exec(String(fhirUser)) ?? [];
  const isOwn = !base || [iss, issuer.iss].some((own) => own.toLowerCase() === base.toLowerCase());
  if (!type || !id || !isOwn || !REMOTE_ID.safeParse(id).success) {
    throw new AnteroomError('forbidden', `${issuer.name} named no user of its own. It must grant the fhirUser scope.`);
  }
  return { type, id, subject: String(sub), name: typeof name === 'string' ? name : undefined };
}

/** Exchanges the code. `answer` is the query with which the EHR sent the browser back. */
export async function finishAuthorization(
  context: EhrContext,
  answer: URLSearchParams,
  proof: string | undefined,
): Promise<Authorization> {
  const state = answer.get('state') ?? '';
  const attempt = await attempts.take(context, state);
  if (!attempt || attempt.proofDigest !== (proof && digestOfSecret(proof))) {
    throw new AnteroomError('expired', 'This launch has ended, or began in another window. Open Anteroom again.');
  }
  const { server, verifier } = attempt;
  const issuer = await readIssuer(context, attempt.issuerId);
  const openid = await import('openid-client');
  const callback = new URL(`${redirectUriOf(context.baseUrl)}?${answer.toString()}`);
  const checks = { expectedState: state, pkceCodeVerifier: verifier, idTokenExpected: true };
  const granted = await openid
    .authorizationCodeGrant(await clientAt(context, issuer, server), callback, checks)
    .catch((error: unknown) => Promise.reject(refusalBy(issuer, error)));
  return {
    issuer,
    server,
    tokens: tokensIn(context, granted),
    user: userIn({ ...granted.claims() }, issuer, server),
    ...parseAs(GRANTED_CONTEXT, granted, `The context from ${issuer.name} cannot be used`),
  };
}
