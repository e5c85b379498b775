import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ChartView } from '../../workflows/ehr/views.js';
import { useSession } from '../staff/session/context.js';
import { may } from '../staff/session/roles.js';

/** The EHR's lists, read once for a launch. Reading them again could change a draft that is being reviewed. */
export function useChart(): UseQueryResult<ChartView> {
  const { api, user } = useSession();
  return useQuery({
    queryKey: ['ehr', 'chart'],
    queryFn: () => api<ChartView>('api/ehr/launch/chart', { body: {} }),
    enabled: may(user, 'review'),
    staleTime: Infinity,
    gcTime: Infinity,
    retryOnMount: false,
  });
}

export const LIST_TITLES: Record<keyof ChartView, string> = {
  allergy: 'Allergies',
  medication: 'Medicines',
  condition: 'Problems',
};

export const LIST_KINDS = Object.keys(LIST_TITLES) as (keyof ChartView)[];
