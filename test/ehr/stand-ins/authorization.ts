// A vendor's OAuth server. It signs whoever the test names in at once, and checks everything that the app sends.
import { createHash, randomUUID } from 'node:crypto';
import express, { Router } from 'express';
import { createRemoteJWKSet, jwtVerify, SignJWT } from 'jose';

const refuse = (response, error, status = 400) => void response.status(status).json({ error });

export function authorizationRoutes(ehr, vendor) {
  const [codes, refreshTokens, assertions] = [new Map(), new Map(), new Set()];
  const tokenEndpoint = `${ehr.origin}/oauth/token`;
  const issuer = `${ehr.origin}/oauth`;

  async function clientOf({ body, headers }) {
    if (body.client_assertion) {
      const { payload, protectedHeader } = await jwtVerify(
        body.client_assertion,
        createRemoteJWKSet(new URL(ehr.jwksUrl)),
        { algorithms: ['RS384'], audience: tokenEndpoint, typ: 'JWT' },
      );
      const isSound = protectedHeader.kid && payload.iss === payload.sub && payload.exp <= Date.now() / 1000 + 300;
      if (!isSound || payload.jti.length > 151 || assertions.has(payload.jti)) throw new Error('a bad assertion');
      assertions.add(payload.jti);
      return { id: payload.sub, method: 'private_key_jwt' };
    }
    if (!headers.authorization) return { id: body.client_id, method: 'public' };
    // As sent, with nothing decoded.
    const [id, secret] = atob(headers.authorization.replace('Basic ', '')).split(':');
    return secret === ehr.secret ? { id, method: 'secret' } : undefined;
  }

  async function tokensFor(grant) {
    const { clientId, scope, user, patient, encounter, appContext } = grant;
    const [access, refresh] = [`access-${randomUUID()}`, `refresh-${randomUUID()}`];
    const mayRefresh = vendor.refreshes && scope.includes('online_access');
    ehr.grants.set(access, { ...grant, expiresAt: ehr.now() + vendor.tokenSeconds * 1000 });
    if (mayRefresh) refreshTokens.set(refresh, grant);
    ehr.issued.push(access, ...(mayRefresh ? [refresh] : []));
    const idToken = new SignJWT({ fhirUser: user.startsWith('http') ? user : `${ehr.iss}/${user}` })
      .setProtectedHeader({ alg: 'RS256', kid: 'key' })
      .setIssuer(issuer)
      .setSubject(user)
      .setAudience(clientId)
      .setIssuedAt()
      .setExpirationTime('5m');
    return {
      access_token: access,
      token_type: 'Bearer',
      expires_in: vendor.tokenSeconds,
      scope,
      id_token: await idToken.sign(ehr.privateKey),
      refresh_token: mayRefresh ? refresh : undefined,
      patient,
      encounter,
      appContext,
    };
  }

  function faultOf(query, context) {
    const scopes = query.scope.split(' ');
    if (query.aud !== ehr.iss || query.code_challenge_method !== 'S256' || !ehr.clients[query.client_id])
      return 'invalid_request';
    if (scopes.some((scope) => scope.includes('*')) || !scopes.includes(query.launch ? 'launch' : 'launch/patient'))
      return 'invalid_scope';
    return context?.user ? undefined : 'access_denied';
  }

  return Router()
    .get(`${vendor.path}/.well-known/smart-configuration`, (_request, response) => {
      response.json({
        issuer,
        authorization_endpoint: `${ehr.browserOrigin}/oauth/authorize`,
        token_endpoint: tokenEndpoint,
        // Oracle leaves refresh_token out, and refreshes all the same.
        grant_types_supported: ['authorization_code'],
        code_challenge_methods_supported: ['S256'],
      });
    })
    .get('/oauth/authorize', ({ query }, response) => {
      if (query.redirect_uri !== ehr.redirectUri) return refuse(response, 'invalid_request');
      const context = query.launch ? ehr.launches.get(query.launch) : ehr.picked;
      ehr.launches.delete(query.launch);
      const [error, code] = [faultOf(query, context), randomUUID()];
      if (!error)
        codes.set(code, { ...context, clientId: query.client_id, scope: query.scope, challenge: query.code_challenge });
      const answer = error ? { error, error_uri: `${ehr.origin}/errors/${error}` } : { code };
      response.redirect(`${ehr.redirectUri}?${new URLSearchParams({ ...answer, state: query.state }).toString()}`);
    })
    .post('/oauth/token', express.urlencoded(), async (request, response) => {
      const client = await clientOf(request).catch(() => undefined);
      if (!client || ehr.clients[client.id] !== client.method) return refuse(response, 'invalid_client', 401);
      const { grant_type, code, code_verifier, redirect_uri, refresh_token } = request.body;
      const [store, key] = grant_type === 'refresh_token' ? [refreshTokens, refresh_token] : [codes, code];
      const grant = store.get(key);
      store.delete(key);
      if (grant?.clientId !== client.id || ehr.signedOut) return refuse(response, 'invalid_grant');
      const challenge = createHash('sha256')
        .update(code_verifier ?? '')
        .digest('base64url');
      if (store === codes && (challenge !== grant.challenge || redirect_uri !== ehr.redirectUri))
        return refuse(response, 'invalid_grant');
      response.json(await tokensFor(grant));
    });
}
