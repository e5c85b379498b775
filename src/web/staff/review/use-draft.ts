import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { DraftEdit, EditRequest, ReviewView } from '../../../workflows/intake/views.js';
import { hasStatus, RequestError } from '../../shared/request.js';
import { useSession } from '../session/context.js';
import { type Given, useOperation } from '../worklist/use-operation.js';

export interface DraftActions {
  /** Applies the edits in order. A clash with someone else's reloads the draft, and then fails with the reason. */
  edit: (...edits: DraftEdit[]) => Promise<void>;
  sign: () => Promise<void>;
  amend: (reason: string) => Promise<void>;
  discardAmendment: () => Promise<void>;
  close: (operation: 'reject' | 'retract', reason: string) => Promise<void>;
  reload: () => Promise<void>;
  /** An edit came back with changes from elsewhere in it, which the user has yet to acknowledge. */
  hasMerged: boolean;
  acknowledgeMerge: () => void;
  /** Shows how the alarm was closed, and leaves the draft as it was read. */
  reloadAlarm: () => Promise<void>;
}

const pathOf = (taskId: string, isAmending: boolean): string =>
  `api/reviews/${encodeURIComponent(taskId)}${isAmending ? '/amendment' : ''}`;

/** The draft never refreshes unasked: the version that is signed must be the one that was read. */
export function useDraft(taskId: string, isAmending: boolean): UseQueryResult<ReviewView> {
  const { api } = useSession();
  const path = pathOf(taskId, isAmending);
  return useQuery({ queryKey: ['review', path], queryFn: () => api<ReviewView>(path), staleTime: Infinity, gcTime: 0 });
}

export function useDraftActions({ taskId, draftVersion, pendingChanges }: ReviewView): DraftActions {
  const { api } = useSession();
  const queryClient = useQueryClient();
  const operate = useOperation();
  const path = pathOf(taskId, pendingChanges !== undefined);
  const queryKey = ['review', path];
  const [hasMerged, setHasMerged] = useState(false);
  const inHand = useRef<Promise<void>>(undefined);

  async function show(reply: Promise<ReviewView>): Promise<void> {
    queryClient.setQueryData(queryKey, await reply);
  }

  const reload = (): Promise<void> => show(api(path));

  async function reloadOnConflict(error: Error): Promise<never> {
    if (!hasStatus(error, 409)) throw error;
    await reload();
    throw new RequestError(`${error.message.replace(/\.$/, '')}. The latest draft is now shown.`, 409);
  }

  async function apply(edits: DraftEdit[]): Promise<void> {
    for (const edit of edits) {
      const latest = queryClient.getQueryData<ReviewView>(queryKey)?.draftVersion ?? draftVersion;
      const body: EditRequest = { draftVersion: latest, edit };
      const edited = await api<ReviewView>(`${path}/edits`, { body });
      queryClient.setQueryData(queryKey, edited);
      if (Number(edited.draftVersion) > Number(latest) + 1) setHasMerged(true);
    }
  }

  async function decide(operation: string, given: Given): Promise<void> {
    await operate(`Task/${taskId}`, operation, given).catch(reloadOnConflict);
    await queryClient.invalidateQueries({ queryKey: ['referral', taskId] });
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
    sign: () => decide('sign', { draftVersion }),
    amend: (reason) => decide('amend', { reason, draftVersion }),
    discardAmendment: () => show(api(path, { method: 'DELETE' })),
    close: (operation, reason) => decide(operation, { reason }),
    reload,
    hasMerged,
    acknowledgeMerge: () => setHasMerged(false),
    async reloadAlarm(): Promise<void> {
      const { alarm, closedAlarms, priority } = await api<ReviewView>(path);
      queryClient.setQueryData<ReviewView>(queryKey, (read) => read && { ...read, alarm, closedAlarms, priority });
    },
  };
}
