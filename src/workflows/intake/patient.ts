import type { Patient } from '@medplum/fhirtypes';
import { differenceInCalendarDays, differenceInYears, parseISO } from 'date-fns';
import type { PatientContext } from '../../agents/intake/index.js';

/** All that the agents learn of a patient: no name, birth date or identifier. */
export function contextOf({ birthDate, gender }: Patient, now: Date): PatientContext {
  const born = birthDate === undefined ? undefined : parseISO(birthDate);
  const age = born &&
    born <= now && { ageInYears: differenceInYears(now, born), ageInDays: differenceInCalendarDays(now, born) };
  return { ...age, sex: gender === 'unknown' ? undefined : gender };
}
