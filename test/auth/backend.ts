import { addClient, findActiveClient, replaceClientSecret } from '../../src/platform/auth/index.js';

/** Requests as a backend service, with a token from the token endpoint. The client is registered if it is new. */
export async function backendService(site, id, scope) {
  const { auth } = site.services;
  const { secret } = (await findActiveClient(auth, id))
    ? await replaceClientSecret(auth, id)
    : await addClient(auth, { id, name: id, authentication: 'secret', scope });
  const { body } = await site
    .anonymous()
    .post('/auth/token')
    .auth(id, secret)
    .type('form')
    .send({ grant_type: 'client_credentials', scope })
    .expect(200);
  return site.withToken(body.access_token);
}
