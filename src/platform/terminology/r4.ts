import { readJson } from '@medplum/definitions';
import type { Bundle, CodeSystem, ConceptMap, ValueSet } from '@medplum/fhirtypes';

export type TerminologyResource = CodeSystem | ValueSet | ConceptMap;

const FILES = ['valuesets.json', 'v3-codesystems.json', 'v2-tables.json', 'conceptmaps.json'];

let resources: TerminologyResource[] | undefined;

/** The code systems, value sets and maps that R4 publishes, without their narrative. They are read at first use. */
export function r4Terminology(): TerminologyResource[] {
  return (resources ??= FILES.flatMap((file) =>
    ((readJson(`fhir/r4/${file}`) as Bundle<TerminologyResource>).entry ?? []).flatMap(({ resource }) =>
      resource ? { ...resource, text: undefined, meta: undefined } : [],
    ),
  ));
}
