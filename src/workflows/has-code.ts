import type { CodeableConcept } from '@medplum/fhirtypes';

/** In any system, since another server may leave that out. */
export function hasCode(concept: CodeableConcept | undefined, ...codes: string[]): boolean {
  return concept?.coding?.some(({ code = '' }) => codes.includes(code)) ?? false;
}
