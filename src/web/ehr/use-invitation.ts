import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import type { Invitation } from '../staff/patients/invitation.js';
import { useSession } from '../staff/session/context.js';
import { WORKLIST } from '../staff/worklist/use-worklist.js';

/** Starts an intake that the EHR's chart has filled. */
export function useInvitation(): UseMutationResult<Invitation, Error, void> {
  const { api } = useSession();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: () => api<Invitation>('api/ehr/launch/intakes', { body: {} }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: WORKLIST }),
  });
}
