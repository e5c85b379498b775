import type { Coding, Resource } from '@medplum/fhirtypes';
import { canonical } from '../../core/canonical.js';

/** Marks in `meta.security` that only a workflow can set or remove. */
export const MARK_SYSTEM = canonical('CodeSystem', 'access-mark');

/** It changes through its workflow's operations, never through plain REST. */
export const WORKFLOW_OWNED: Coding = { system: MARK_SYSTEM, code: 'workflow-owned', display: 'Owned by a workflow' };

/** It does not exist for anyone but clinical staff, whatever their scopes. */
export const CLINICAL_STAFF_ONLY: Coding = {
  system: MARK_SYSTEM,
  code: 'clinical-staff-only',
  display: 'For clinical staff only',
};

/** HL7's label for what is not disclosed to the patient. Triage puts it on referrals, as urgency is advice to staff. */
export const NOT_FOR_PATIENT: Coding = { system: 'http://terminology.hl7.org/CodeSystem/v3-ActCode', code: 'NOPAT' };

export function hasMark({ meta }: Resource, mark: Coding): boolean {
  return meta?.security?.some(({ system, code }) => system === mark.system && code === mark.code) ?? false;
}
