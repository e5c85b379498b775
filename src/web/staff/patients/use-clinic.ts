import { useQuery } from '@tanstack/react-query';
import type { ClinicView } from '../../../workflows/worklist/views.js';
import { useSession } from '../session/context.js';

/** Undefined until it has loaded. */
export function useClinic(): ClinicView | undefined {
  const { api } = useSession();
  return useQuery({
    queryKey: ['clinic'],
    queryFn: () => api<ClinicView>('api/clinic'),
    staleTime: Infinity,
    retry: true,
  }).data;
}
