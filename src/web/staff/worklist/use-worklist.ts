import { type QueryKey, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import type { AlarmItem, Listing, Stage, WorklistItem } from '../../../workflows/worklist/views.js';
import { useSession } from '../session/context.js';

export const POLL_MS = 3000;

/** Invalidating it refreshes the alarms too. */
export const WORKLIST = ['worklist'];

export function isOpen({ stage }: { stage: Stage }): boolean {
  return ['invited', 'answering', 'stalled', 'ready'].includes(stage);
}

export function pageOf({ kind, taskId }: Pick<WorklistItem, 'kind' | 'taskId'>): string {
  return `/${kind === 'radiology' ? 'reports' : 'reviews'}/${taskId}`;
}

const itemsOf = <Item>({ items }: Listing<Item>): Item[] => items;

/** The server answers with nothing while the list is as it was. */
function useListing<Item>(
  queryKey: QueryKey,
  path: string,
  poll: boolean,
  inBackground: boolean,
): UseQueryResult<Item[]> {
  const { api } = useSession();
  const queryClient = useQueryClient();
  return useQuery({
    queryKey,
    async queryFn(): Promise<Listing<Item>> {
      const held = queryClient.getQueryData<Listing<Item>>(queryKey);
      if (!held) return api<Listing<Item>>(path);
      return (await api<Listing<Item> | undefined>(`${path}?unless=${held.stamp}`)) ?? held;
    },
    select: itemsOf,
    refetchInterval: poll && POLL_MS,
    refetchIntervalInBackground: inBackground,
  });
}

export function useWorklist({ poll = false } = {}): UseQueryResult<WorklistItem[]> {
  return useListing([...WORKLIST, 'tasks'], 'api/worklist', poll, false);
}

/** It polls on every page, and in a background tab too. */
export function useAlarms(): UseQueryResult<AlarmItem[]> {
  return useListing([...WORKLIST, 'alarms'], 'api/alarms', true, true);
}
