import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Stage, WorklistItem } from '../../../workflows/worklist/views.js';
import { useSession } from '../session/context.js';

const POLL_MS = 3000;

export const WORKLIST = ['worklist'];

export function isOpen({ stage }: { stage: Stage }): boolean {
  return ['invited', 'answering', 'stalled', 'ready'].includes(stage);
}

export function isRedFlag(item: WorklistItem): boolean {
  return item.priority === 'stat' && isOpen(item);
}

/** One caller polls, on every page and in a background tab too; the others share its replies. */
export function useWorklist({ poll = false } = {}): UseQueryResult<WorklistItem[]> {
  const { api } = useSession();
  return useQuery({
    queryKey: WORKLIST,
    queryFn: async () => (await api<{ items: WorklistItem[] }>('api/worklist')).items,
    refetchInterval: poll && POLL_MS,
    refetchIntervalInBackground: true,
  });
}
