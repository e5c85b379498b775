import { MARK_SYSTEM, NOT_FOR_PATIENT, WORKFLOW_OWNED } from '../fhir/marks.js';
import type { Grant, Permission } from './access.js';
import type { Role } from './caller.js';

/** Forms, terminology and profiles. */
const DEFINITIONS = new Set([
  'ActivityDefinition',
  'CapabilityStatement',
  'CodeSystem',
  'CompartmentDefinition',
  'ConceptMap',
  'ImplementationGuide',
  'Library',
  'NamingSystem',
  'ObservationDefinition',
  'OperationDefinition',
  'PlanDefinition',
  'Questionnaire',
  'SearchParameter',
  'StructureDefinition',
  'StructureMap',
  'TerminologyCapabilities',
  'ValueSet',
]);

/** Who works here, where, and with what. */
const DIRECTORY = new Set([
  'Endpoint',
  'HealthcareService',
  'Location',
  'Medication',
  'Organization',
  'OrganizationAffiliation',
  'Practitioner',
  'PractitionerRole',
]);

/** Whether a type is about no patient. Every type that is not listed counts as patient data. */
export function isShared(type: string): boolean {
  return DEFINITIONS.has(type) || DIRECTORY.has(type);
}

export function isReading(permission: Permission): boolean {
  return permission === 'r' || permission === 's';
}

export function isClinicalStaff(role: Role | undefined): boolean {
  return role === 'clinician' || role === 'nurse';
}

function frontDeskLimit(type: string, permission: Permission): Grant | undefined {
  if (type === 'Patient') return permission === 'd' ? undefined : {};
  if (type !== 'Task') return undefined;
  if (permission === 'c') return {};
  // A workflow's Task holds no clinical text. One that another system wrote may.
  return isReading(permission) ? { criteria: `_security=${MARK_SYSTEM}|${WORKFLOW_OWNED.code}` } : undefined;
}

function patientLimit(type: string, patient: string): Grant | undefined {
  if (isShared(type)) return undefined;
  if (type !== 'ServiceRequest' && type !== 'Provenance') return { patient };
  return { patient, criteria: `_security:not=${NOT_FOR_PATIENT.system}|${NOT_FOR_PATIENT.code}` };
}

/** The most that a user may do with a type, whatever their scopes; undefined is nothing. */
export function roleLimit(
  { role, reference }: { role: Role; reference: string },
  type: string,
  permission: Permission,
): Grant | undefined {
  if (type === 'AuditEvent') return role === 'administrator' ? {} : undefined;
  if (isShared(type) && isReading(permission)) return {};
  switch (role) {
    case 'administrator':
      return isShared(type) ? {} : undefined;
    case 'clinician':
    case 'nurse':
      return DEFINITIONS.has(type) ? undefined : {};
    case 'front-desk':
      return frontDeskLimit(type, permission);
    case 'patient':
      return patientLimit(type, reference.slice('Patient/'.length));
    case 'student':
      return undefined;
  }
}
