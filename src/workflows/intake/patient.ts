import type { Patient } from '@medplum/fhirtypes';
import { differenceInCalendarDays, differenceInYears, parseISO } from 'date-fns';
import type { PatientContext } from '../../agents/intake/index.js';
import { getDisplayString } from '../../core/medplum.js';
import type { PatientBanner } from './views.js';

/** All that the agents learn of a patient: no name, birth date or identifier. */
export function contextOf({ birthDate, gender }: Patient, now: Date): PatientContext {
  const born = birthDate === undefined ? undefined : parseISO(birthDate);
  const age = born &&
    born <= now && { ageInYears: differenceInYears(now, born), ageInDays: differenceInCalendarDays(now, born) };
  return { ...age, sex: gender === 'unknown' ? undefined : gender };
}

export function bannerOf(id: string, patient: Patient | undefined): PatientBanner {
  const name = patient ? getDisplayString(patient) : `Patient/${id}`;
  return { id, name, birthDate: patient?.birthDate, gender: patient?.gender };
}
