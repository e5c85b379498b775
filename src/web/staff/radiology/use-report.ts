import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useRef } from 'react';
import type { ReportEdit, ReportView } from '../../../workflows/radiology/views.js';
import { hasStatus, RequestError } from '../../shared/request.js';
import { useSession } from '../session/context.js';
import { type Given, useOperation } from '../worklist/use-operation.js';

const POLL_MS = 5000;

export interface ReportActions {
  /** A clash with someone else's change reloads the draft, and then fails with the reason. */
  edit: (edit: ReportEdit) => Promise<void>;
  decide: (operation: 'sign' | 'reject' | 'retract', given: Given) => Promise<void>;
  reload: () => Promise<void>;
}

const pathOf = (taskId: string): string => `api/reports/${encodeURIComponent(taskId)}`;

/** The draft never refreshes unasked: the version that is signed must be the one that was read. */
export function useReportView(taskId: string): UseQueryResult<ReportView> {
  const { api } = useSession();
  const queryFn = (): Promise<ReportView> => api(pathOf(taskId));
  return useQuery({ queryKey: ['report', taskId], queryFn, staleTime: Infinity, gcTime: 0 });
}

/** The report as the server now has it, watched while a model reads it or its alarm is open. */
export function useLatest(view: ReportView): ReportView {
  const { api } = useSession();
  const { data } = useQuery({
    queryKey: ['latest-report', view.taskId, view.draftVersion, view.stage],
    queryFn: () => api<ReportView>(pathOf(view.taskId)),
    initialData: view,
    staleTime: Infinity,
    gcTime: 0,
    refetchInterval: ({ state }) => (state.data?.awaitsModel || state.data?.alarm ? POLL_MS : false),
  });
  return data;
}

export function useReportActions({ taskId }: ReportView): ReportActions {
  const { api } = useSession();
  const queryClient = useQueryClient();
  const operate = useOperation();
  const queue = useRef<Promise<void>>(undefined);
  const [path, queryKey] = [pathOf(taskId), ['report', taskId]];
  const show = (view: ReportView): void => void queryClient.setQueryData(queryKey, view);
  const reload = (): Promise<void> => api<ReportView>(path).then(show);

  async function explainClash(error: Error): Promise<never> {
    if (!hasStatus(error, 409)) throw error;
    await reload();
    throw new RequestError(`${error.message} The latest draft is now shown.`, 409);
  }

  function send(edit: ReportEdit): Promise<void> {
    const body = { draftVersion: queryClient.getQueryData<ReportView>(queryKey)?.draftVersion, edit };
    return api<ReportView>(`${path}/edits`, { body }).then(show, explainClash);
  }

  return {
    async edit(edit): Promise<void> {
      // Quick clicks wait their turn, or each would make the next one stale.
      const turn = queue.current ? queue.current.then(() => send(edit)) : send(edit);
      queue.current = turn;
      try {
        await turn;
      } finally {
        if (queue.current === turn) queue.current = undefined;
      }
    },
    decide: (operation, given) => operate(`Task/${taskId}`, operation, given).then(reload, explainClash),
    reload,
  };
}
