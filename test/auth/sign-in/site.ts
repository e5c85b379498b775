import { once } from 'node:events';
import { createServer } from 'node:http';
import { startSite } from '../../support/site.js';

/** Where a client keeps its keys, and the hospital's OpenID provider. The suite that needs one gives it its answers. */
export const [keyServer, hospital] = [createServer(), createServer()];
export const originOf = (server) => `http://127.0.0.1:${server.address().port}`;

export let site;

export async function startSharedSite() {
  for (const server of [keyServer, hospital]) await once(server.listen(0, '127.0.0.1'), 'listening');
  site = await startSite({
    environment: {
      ANTEROOM_PRIVATE_JWKS_ORIGINS: originOf(keyServer),
      ANTEROOM_OIDC_ISSUER: originOf(hospital),
      ANTEROOM_OIDC_CLIENT_SECRET: 'shared',
      ANTEROOM_OIDC_ROLES: 'clinician=CN=Doctors,OU=Staff; nurse=Nurses',
    },
  });
}

export async function stopSharedSite() {
  for (const server of [keyServer, hospital]) server.close().closeAllConnections();
  await site.stop();
}
