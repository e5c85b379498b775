import { readJson } from '@medplum/definitions';
import type { Bundle, CodeSystemConcept, ValueSetComposeInclude } from '@medplum/fhirtypes';

/** Each code of a value set, with its system. */
export type Codes = ReadonlyMap<string, string>;

/** The codes of concepts and of all their descendants. */
export const codesIn = (concepts: CodeSystemConcept[] = []): string[] =>
  concepts.flatMap(({ code, concept }) => [code, ...codesIn(concept)]);

function expandAll(): Map<string, Codes> {
  const resources = ['valuesets.json', 'v3-codesystems.json'].flatMap(
    (file) => (readJson(`fhir/r4/${file}`) as Bundle).entry?.map(({ resource }) => resource) ?? [],
  );
  const systems = new Map<string | undefined, string[]>();
  for (const resource of resources) {
    if (resource?.resourceType === 'CodeSystem' && resource.content === 'complete') {
      systems.set(resource.url, codesIn(resource.concept));
    }
  }
  const listedBy = ({ system, concept, filter, valueSet }: ValueSetComposeInclude): string[] | undefined =>
    filter || valueSet ? undefined : (concept?.map(({ code }) => code) ?? systems.get(system));

  const expansions = new Map<string, Codes>();
  for (const resource of resources) {
    if (resource?.resourceType !== 'ValueSet' || !resource.url || !resource.compose) continue;
    const { include, exclude = [] } = resource.compose;
    if (!include.every(listedBy)) continue;
    const codes = new Map(
      include.flatMap((part) => listedBy(part)?.map((code) => [code, part.system ?? ''] as const) ?? []),
    );
    for (const code of exclude.flatMap((part) => listedBy(part) ?? [])) codes.delete(code);
    expansions.set(resource.url, codes);
  }
  return expansions;
}

let expansions: Map<string, Codes> | undefined;

/** The codes of an R4 value set, or undefined where R4 does not list them, as for media types and currencies. */
export function codesOf(valueSet: string | undefined): Codes | undefined {
  return valueSet === undefined ? undefined : (expansions ??= expandAll()).get(valueSet);
}
