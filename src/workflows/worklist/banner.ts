import type { Patient } from '@medplum/fhirtypes';
import { getDisplayString } from '../../core/medplum.js';
import type { PatientBanner } from './views.js';

export function bannerOf(id: string, patient: Patient | undefined): PatientBanner {
  const name = patient ? getDisplayString(patient) : `Patient/${id}`;
  return { id, name, birthDate: patient?.birthDate, gender: patient?.gender };
}
