import type { Provenance, ServiceRequest } from '@medplum/fhirtypes';
import { profileOf, terminologyCode } from '../../agents/intake/index.js';
import { NOT_FOR_PATIENT, type Repository, type Stored, WORKFLOW_OWNED } from '../../platform/fhir/index.js';
import type { TriageService } from './service.js';

export interface Act {
  activity: 'CREATE' | 'UPDATE' | 'CANCEL' | 'NULLIFY';
  /** The engine's Device, or the person who decided. */
  by: string;
  /** The version of the response that it was read from. */
  source?: string;
  reason?: string;
}

export async function recordAct(
  { clock, settings }: TriageService,
  repository: Repository,
  requests: Stored<ServiceRequest>[],
  { activity, by, source, reason }: Act,
): Promise<void> {
  await repository.create<Provenance>({
    resourceType: 'Provenance',
    meta: { profile: [profileOf('triage-provenance')], security: [WORKFLOW_OWNED, NOT_FOR_PATIENT] },
    target: [
      ...requests.map(({ id, meta }) => ({ reference: `ServiceRequest/${id}/_history/${meta.versionId}` })),
      { reference: requests[0]?.subject.reference },
    ],
    recorded: clock().toISOString(),
    activity: terminologyCode('v3-DataOperation', activity, activity === 'UPDATE' ? 'revise' : activity.toLowerCase()),
    ...(reason && { reason: [{ text: reason }] }),
    agent: [
      {
        type: terminologyCode('provenance-participant-type', 'author', 'Author'),
        who: by.includes('/') ? { reference: by } : { display: by },
        onBehalfOf: { display: settings.clinicName },
      },
    ],
    ...(source && { entity: [{ role: 'source', what: { reference: source } }] }),
  });
}
