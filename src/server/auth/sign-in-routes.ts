import { type Request, type Response, Router } from 'express';
import { AnteroomError } from '../../core/errors.js';
import {
  checkPassword,
  findActiveClient,
  isBuiltInClient,
  type SignInMethod,
  splitScopes,
  type User,
} from '../../platform/auth/index.js';
import { ownForm, queryOf, sendPage, valueOf } from './browser.js';
import type { SignInDependencies } from './dependencies.js';
import { type Waiting, waitingFor } from './interaction.js';
import { signInPage } from './pages/sign-in.js';
import { ensurePractitioner } from './practitioner.js';

/** The first step of an interaction: a password, or the hospital's own provider. */
export function signInRoutes(dependencies: SignInDependencies): Router {
  const { auth, fhir } = dependencies;
  const atSignIn = (request: Request, response: Response): Promise<Waiting> =>
    waitingFor(dependencies, request, response, 'login');

  async function showForm(
    waiting: Waiting,
    response: Response,
    username?: string,
    refusal?: AnteroomError,
  ): Promise<void> {
    const client = await findActiveClient(auth, String(waiting.interaction.params.client_id));
    const page = signInPage({
      address: waiting.address,
      app: client && !isBuiltInClient(client.id) ? client.name : undefined,
      hasProvider: auth.identityProvider !== undefined,
      username,
      problem: refusal?.message,
    });
    sendPage(auth, response, page, refusal?.status);
  }

  async function signIn(waiting: Waiting, user: User, method: SignInMethod): Promise<void> {
    await ensurePractitioner(fhir, user);
    auth.logger.info({ user: user.id, method }, 'signed in');
    await waiting.finish({ login: { accountId: user.id, amr: [method], remember: false } });
  }

  const router = Router()
    .get('/interaction/:uid', async (request, response, next) => {
      const waiting = await waitingFor(dependencies, request, response);
      return waiting.interaction.prompt.name === 'login' ? showForm(waiting, response) : next();
    })
    .post('/interaction/:uid/password', ownForm(auth), async (request, response) => {
      const waiting = await atSignIn(request, response);
      const username = valueOf(request.body, 'username');
      const attempt = { username, password: valueOf(request.body, 'password'), address: request.ip ?? '' };
      try {
        await signIn(waiting, await checkPassword(auth, attempt), 'pwd');
      } catch (error) {
        if (!(error instanceof AnteroomError)) throw error;
        // Without the username: people sometimes type their password there.
        auth.logger.info({ code: error.code, address: attempt.address }, 'sign-in refused');
        await showForm(waiting, response, username, error);
      }
    });

  const { identityProvider } = auth;
  if (!identityProvider) return router;
  return (
    router
      .get('/interaction/:uid/provider', async (request, response) => {
        const { uid, params } = (await atSignIn(request, response)).interaction;
        const askAgain =
          params.max_age !== undefined || splitScopes(params.prompt as string | undefined).includes('login');
        response.redirect(303, await identityProvider.begin(uid, askAgain));
      })
      // The provider knows one address. The interaction's cookie, which ties its answer to this browser, is sent to another.
      .get('/callback', async (request, response) => {
        const uid = await identityProvider.interactionOf(valueOf(request.query, 'state'));
        response.redirect(303, `${auth.baseUrl}/auth/interaction/${uid}/callback?${queryOf(request).toString()}`);
      })
      .get('/interaction/:uid/callback', async (request, response) => {
        const waiting = await atSignIn(request, response);
        await signIn(waiting, await identityProvider.finish(waiting.interaction.uid, queryOf(request)), 'provider');
      })
  );
}
