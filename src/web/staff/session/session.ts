import type { Me } from '../../../platform/auth/index.js';
import { hasStatus, request, type RequestOptions } from '../../shared/request.js';
import { recall, remember } from '../../shared/tab-storage.js';
import { beginSignIn, completeSignIn, discover, endSession, refresh, type Server, type Tokens } from './oauth.js';

const TOKENS = 'staff:tokens';

export type Api = <Reply>(path: string, options?: Omit<RequestOptions, 'token'>) => Promise<Reply>;

export interface Session {
  user: Me;
  api: Api;
  signOut: () => void;
}

/** Requests with the access token. A refused token is refreshed once; failing that, the user signs in again. */
function authorizedApi(server: Server): Api {
  // A refresh token is good for one use, so requests that fail together share one refresh.
  let renewal: Promise<Tokens> | undefined;
  async function renew(): Promise<Tokens> {
    const held = recall<Tokens>(TOKENS);
    const renewed = held && (await refresh(server, held));
    remember(TOKENS, renewed);
    if (renewed) return renewed;
    beginSignIn(server);
    // The page is leaving, so whatever waits for a token waits for good.
    return new Promise(() => {});
  }

  return async (path, options) => {
    const used = recall<Tokens>(TOKENS)?.access;
    try {
      return await request(path, { ...options, token: used });
    } catch (error) {
      if (!hasStatus(error, 401)) throw error;
      const held = recall<Tokens>(TOKENS);
      const isRenewed = held && held.access !== used;
      const tokens = isRenewed ? held : await (renewal ??= renew().finally(() => (renewal = undefined)));
      return request(path, { ...options, token: tokens.access });
    }
  };
}

/** The signed-in user's session, or nothing while the browser leaves for the sign-in page. */
export async function startSession(): Promise<Session | undefined> {
  const server = await discover();
  // Sign-in returns to the public address, whose storage is not that of another name for the same host.
  const { origin } = new URL(server.serverMetadata().issuer);
  if (origin !== location.origin) {
    location.replace(origin + location.pathname);
    return undefined;
  }

  const tokens = (await completeSignIn(server)) ?? recall<Tokens>(TOKENS);
  if (!tokens) {
    beginSignIn(server);
    return undefined;
  }
  remember(TOKENS, tokens);

  const authorized = authorizedApi(server);
  const user = await authorized<Me>('auth/me');
  let signedOut = false;
  // The Back button could otherwise bring this page back from memory, with its patients on it.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return {
    user,
    // A poll during sign-out would be refused, and start a sign-in that overtakes it.
    api: (path, options) => (signedOut ? new Promise(() => {}) : authorized(path, options)),
    signOut(): void {
      const held = recall<Tokens>(TOKENS);
      signedOut = true;
      sessionStorage.clear();
      endSession(server, held);
    },
  };
}
