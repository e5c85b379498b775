import { AnteroomError } from '../../core/errors.js';
import { type Launch, patientOf } from '../../platform/ehr/index.js';
import type { Repository } from '../../platform/fhir/index.js';
import { requireClinician } from '../permission.js';
import { nameOf, textIn } from './foreign-values.js';
import { chartOf, type EhrService } from './service.js';
import type { EncounterChoice } from './views.js';

const MOST_CHOICES = 30;
const VOID = ['cancelled', 'entered-in-error'];

/** The patient's encounters in the EHR, newest first, for a note that was launched without one. */
export async function listEncounters(
  service: EhrService,
  { access }: Repository,
  launch: Launch,
): Promise<EncounterChoice[]> {
  requireClinician(access);
  const { resources } = await chartOf(service, launch).search('Encounter', launch.issuer.rules.searches.Encounter);
  return resources
    .filter(({ status }) => !VOID.includes(status))
    .map(({ id = '', type, class: kind, period, status, location }) => {
      const parts = [nameOf(type?.[0]) ?? textIn(kind?.display) ?? 'Visit', textIn(location?.[0]?.location?.display)];
      const start = Number.isNaN(Date.parse(period?.start ?? '')) ? undefined : period?.start;
      return { id, label: parts.filter(Boolean).join(', '), start, status: textIn(status) };
    })
    .toSorted((a, b) => (b.start ?? '').localeCompare(a.start ?? ''))
    .slice(0, MOST_CHOICES);
}

export async function requireOwnEncounter(service: EhrService, launch: Launch, id: string): Promise<void> {
  if (patientOf(await chartOf(service, launch).read('Encounter', id)) === launch.patient) return;
  throw new AnteroomError('business-rule', 'That is not an encounter of this patient.');
}
