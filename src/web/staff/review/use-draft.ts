import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useRef } from 'react';
import type { DraftEdit, EditRequest, ReviewView } from '../../../workflows/intake/views.js';
import { hasStatus, RequestError } from '../../shared/request.js';
import { useSession } from '../session/context.js';
import { WORKLIST } from '../worklist/use-worklist.js';

export interface DraftActions {
  /** Applies the edits in order. A conflict reloads the draft, and then fails with the reason. */
  edit: (...edits: DraftEdit[]) => Promise<void>;
  sign: () => Promise<void>;
  close: (operation: 'reject' | 'retract', reason: string) => Promise<void>;
  reload: () => Promise<void>;
}

const keyOf = (taskId: string): string[] => ['review', taskId];

/** The draft never refreshes unasked: the version that is signed must be the one that was read. */
export function useDraft(taskId: string): UseQueryResult<ReviewView> {
  const { api } = useSession();
  return useQuery({
    queryKey: keyOf(taskId),
    queryFn: () => api<ReviewView>(`api/reviews/${encodeURIComponent(taskId)}`),
    staleTime: Infinity,
    gcTime: 0,
  });
}

export function useDraftActions({ taskId, draftVersion }: ReviewView): DraftActions {
  const { api } = useSession();
  const queryClient = useQueryClient();
  const queryKey = keyOf(taskId);
  const inHand = useRef<Promise<void>>(undefined);

  async function reload(): Promise<void> {
    queryClient.setQueryData(queryKey, await api<ReviewView>(`api/reviews/${taskId}`));
  }

  async function reloadOnConflict(error: Error): Promise<never> {
    if (!hasStatus(error, 409)) throw error;
    await reload();
    throw new RequestError(`${error.message.replace(/\.$/, '')}. The latest draft is now shown.`, 409);
  }

  async function apply(edits: DraftEdit[]): Promise<void> {
    for (const edit of edits) {
      const latest = queryClient.getQueryData<ReviewView>(queryKey)?.draftVersion ?? draftVersion;
      const body: EditRequest = { draftVersion: latest, edit };
      queryClient.setQueryData(queryKey, await api<ReviewView>(`api/reviews/${taskId}/edits`, { body }));
    }
  }

  async function operate(operation: string, name: string, valueString: string): Promise<void> {
    const body = { resourceType: 'Parameters', parameter: [{ name, valueString }] };
    await api(`fhir/Task/${taskId}/$${operation}`, { body }).catch(reloadOnConflict);
    void queryClient.invalidateQueries({ queryKey: WORKLIST });
    await reload();
  }

  return {
    edit(...edits): Promise<void> {
      // Quick clicks wait their turn, or each would make the next one stale. One failure fails those behind it.
      const run = (inHand.current ?? Promise.resolve()).then(() => apply(edits).catch(reloadOnConflict));
      inHand.current = run;
      return run.finally(() => {
        if (inHand.current === run) inHand.current = undefined;
      });
    },
    sign: () => operate('sign', 'draftVersion', draftVersion),
    close: (operation, reason) => operate(operation, 'reason', reason),
    reload,
  };
}
