import type { LaunchView } from '../../workflows/ehr/views.js';
import { hasStatus, request, type RequestOptions } from '../shared/request.js';
import { remember } from '../shared/tab-storage.js';
import type { Session } from '../staff/session/session.js';
import { ENDED, type Opened, tokenKey } from './handshake.js';

const ACTIVITY_EVERY_MS = 60_000;

/** The session that the review's components run in. `onEnd` must take the patient off the screen. */
export async function startLaunchSession(
  { id, token }: Opened,
  onEnd: (reason: string) => void,
): Promise<{ session: Session; launch: LaunchView }> {
  function end(): void {
    remember(tokenKey(id), undefined);
    onEnd(ENDED);
  }

  async function api<Reply>(path: string, options?: Omit<RequestOptions, 'token'>): Promise<Reply> {
    try {
      return await request<Reply>(path, { ...options, token });
    } catch (error) {
      if (!hasStatus(error, 401)) throw error;
      end();
      return new Promise(() => {});
    }
  }

  // The server ends a launch that has had no input for a while.
  let reportedAt = Date.now();
  function reportActivity(): void {
    if (Date.now() - reportedAt < ACTIVITY_EVERY_MS) return;
    reportedAt = Date.now();
    api('api/ehr/launch/activity', { body: {} }).catch(() => (reportedAt = 0));
  }
  for (const type of ['pointerdown', 'keydown', 'wheel']) addEventListener(type, reportActivity, { passive: true });
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

  const launch = await api<LaunchView>('api/ehr/launch');
  return { launch, session: { user: launch.user, api, launched: true, signOut: end, signOutIdle: end } };
}
