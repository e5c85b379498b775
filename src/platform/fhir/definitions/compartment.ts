import { readJson } from '@medplum/definitions';
import type { CompartmentDefinition, Reference, Resource } from '@medplum/fhirtypes';
import { parseLocalReference } from '../references.js';
import type { ElementPath } from './element-path.js';
import { searchParametersOf } from './search-parameters.js';

/** Where we depart from R4: a link to a patient gives no way into another's record, and an implant is the patient's. */
const DEPARTURES: [string, string[]][] = [
  ['Patient', []],
  ['Device', ['patient']],
];

let codesByType: Map<string, string[]> | undefined;

function compartmentCodes(): Map<string, string[]> {
  if (codesByType) return codesByType;
  const { resource = [] } = readJson('fhir/r4/compartmentdefinition-patient.json') as CompartmentDefinition;
  const standard = resource.flatMap(({ code, param }): [string, string[]][] => (param ? [[code, param]] : []));
  return (codesByType = new Map([...standard, ...DEPARTURES]));
}

/** Whether resources of this type can belong to a patient. */
export function isInPatientCompartment(resourceType: string): boolean {
  return compartmentCodes().has(resourceType);
}

export function compartmentPaths(resourceType: string): ElementPath[] {
  const codes = compartmentCodes().get(resourceType) ?? [];
  return codes.flatMap((code) => searchParametersOf(resourceType).get(code)?.paths ?? []);
}

/** The ids of the patients in whose compartments a resource lies. */
export function patientsOf(resource: Resource, fhirBase: string): string[] {
  if (resource.resourceType === 'Patient') return resource.id ? [resource.id] : [];
  const ids = compartmentPaths(resource.resourceType)
    .flatMap((path) => path.find(resource))
    .map(({ value }) => parseLocalReference((value as Reference).reference ?? '', fhirBase))
    .flatMap((target) => (target?.type === 'Patient' ? [target.id] : []));
  return [...new Set(ids)];
}
