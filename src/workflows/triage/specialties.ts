import type { CodeableConcept, CodeSystem } from '@medplum/fhirtypes';
import { listSpecialties } from '../../agents/triage/index.js';
import { canonical } from '../../core/canonical.js';
import { heading } from '../../platform/conformance/index.js';

const SPECIALTIES = canonical('CodeSystem', 'specialty');

const specialtyName = (id: string): string => listSpecialties().find((one) => one.id === id)?.display ?? id;

export const specialtyConcept = (id: string): CodeableConcept => ({
  coding: [{ system: SPECIALTIES, code: id, display: specialtyName(id) }],
});

/** The open part of SNOMED CT has no specialties, so they are a code system of ours. */
export function specialtyCodeSystem(): CodeSystem {
  const concept = listSpecialties().map(({ id, display }) => ({ code: id, display }));
  return {
    resourceType: 'CodeSystem',
    ...heading('CodeSystem', 'specialty', 'The specialties that triage routes to.'),
    caseSensitive: true,
    content: 'complete',
    count: concept.length,
    concept,
  };
}
