import { useCallback, useEffect, useState } from 'react';
import type { IntakeView, TurnRequest } from '../../workflows/intake/patient-views.js';
import { hasStatus, isTransient, request } from '../shared/request.js';
import { recall, remember, useRemembered } from '../shared/tab-storage.js';

export interface Conversation {
  view?: IntakeView;
  /** The answer on its way to the server. */
  sending?: string;
  /** `unsent` is the answer, where sending it again may help. `ended` is a link that will not work again. */
  failure?: { message: string; unsent?: string; ended: boolean };
  load: () => void;
  /** Resolves to whether the server has committed the answer. */
  send: (text: string) => Promise<boolean>;
}

/** crypto.randomUUID is missing on plain http. */
function newTurnId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function useInterview(link: string, token: string, onExpired: () => void): Conversation {
  const [view, setView] = useState<IntakeView>();
  const [sending, setSending] = useState<string>();
  const [failure, setFailure] = useState<Conversation['failure']>();
  // A turn whose reply was lost may have been committed, so the same words go again under the same id.
  const [unconfirmed, setUnconfirmed] = useRemembered<TurnRequest | undefined>(`intake:${link}:turn`, undefined);

  const fail = useCallback(
    (error: Error, unsent?: string): void => {
      if (hasStatus(error, 401)) onExpired();
      else setFailure({ message: error.message, unsent, ended: hasStatus(error, 404, 410) });
    },
    [onExpired],
  );

  const load = useCallback((): void => {
    request<IntakeView>('api/intake', { token }).then((loaded) => {
      // An answer that arrived after all must not wait in the text box for the next question.
      const lost = recall<TurnRequest>(`intake:${link}:turn`);
      const arrived = loaded.transcript.some(({ turn, text }) => turn === lost?.turn && text === lost.text);
      if (arrived) remember(`intake:${link}:typed`, undefined);
      setView(loaded);
      setFailure(undefined);
    }, fail);
  }, [link, token, fail]);
  useEffect(load, [load]);

  async function send(text: string): Promise<boolean> {
    if (sending !== undefined) return false;
    const isRetry = unconfirmed?.text === text && unconfirmed.turn === view?.turn;
    const turn = isRetry ? unconfirmed : { id: newTurnId(), text, turn: view?.turn };
    setUnconfirmed(turn);
    setSending(text);
    setFailure(undefined);
    try {
      setView(await request<IntakeView>('api/intake/turns', { token, body: turn }));
      setUnconfirmed(undefined);
      return true;
    } catch (error) {
      // The interview has moved on elsewhere: catch up, and still say why this answer was refused.
      if (hasStatus(error, 409)) await request<IntakeView>('api/intake', { token }).then(setView, fail);
      fail(error as Error, isTransient(error) ? text : undefined);
      return false;
    } finally {
      setSending(undefined);
    }
  }

  return { view, sending, failure, load, send };
}
