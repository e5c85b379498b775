import {
  accessTokenOf,
  type EhrContext,
  type Launch,
  type RemoteChart,
  remoteChart,
} from '../../platform/ehr/index.js';
import type { FhirService, Repository } from '../../platform/fhir/index.js';
import type { IntakeService } from '../intake/index.js';

/** What every step of working inside an EHR is given. */
export interface EhrService extends EhrContext {
  fhir: FhirService;
  intake: IntakeService;
}

/** Who makes a request: their rights at the gate, and their launch if they came from an EHR. */
export interface Requester {
  repository: Repository;
  launch?: Launch;
}

export function chartOf(service: EhrService, launch: Launch): RemoteChart {
  const { issuer, server, patient } = launch;
  return remoteChart({ issuer, iss: server.iss, patient, token: (refused) => accessTokenOf(service, launch, refused) });
}
