import type { Bundle, Patient } from '@medplum/fhirtypes';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSession } from '../session/context.js';

const PAGE_SIZE = 20;

export const PATIENTS = ['patients'];

export interface PatientQuery {
  name: string;
  birthDate?: string;
}

export interface Matches {
  patients: Patient[];
  /** More match than are listed. */
  more: boolean;
}

function parametersOf({ name, birthDate }: PatientQuery): URLSearchParams {
  // A `name` matches the start of one part of a name, so each word is a parameter of its own.
  const words = name.split(/[\s,]+/).filter(Boolean);
  const parameters = new URLSearchParams(words.map((word) => ['name', word.replace(/[\\$|]/g, '\\$&')]));
  if (birthDate) parameters.set('birthdate', birthDate);
  parameters.set('_count', String(PAGE_SIZE));
  return parameters;
}

export function usePatientSearch(query: PatientQuery | undefined): UseQueryResult<Matches> {
  const { api } = useSession();
  async function search(given: PatientQuery): Promise<Matches> {
    const { entry = [], link = [] } = await api<Bundle>(`fhir/Patient?${parametersOf(given)}`);
    return {
      patients: entry.flatMap(({ resource }) => (resource?.resourceType === 'Patient' ? [resource] : [])),
      more: link.some(({ relation }) => relation === 'next'),
    };
  }
  return useQuery({ queryKey: [...PATIENTS, query], queryFn: query ? () => search(query) : skipToken });
}
