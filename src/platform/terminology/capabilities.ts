import type { TerminologyCapabilities, TerminologyCapabilitiesCodeSystem } from '@medplum/fhirtypes';
import { type Catalog, holdsConcepts, newestFirst } from './catalog.js';
import { normalSystem } from './code-systems/code-system.js';
import { EXPANSION_PARAMETERS } from './operations/expand.js';
import { r4Terminology } from './r4.js';

interface Held {
  url: string;
  version?: string;
  subsumption: boolean;
}

function describe(uri: string, held: Held[]): TerminologyCapabilitiesCodeSystem {
  const codes = new Set(held.flatMap(({ version }) => version ?? []));
  const version = [...codes].map((code) => ({ code, isDefault: code === held[0]?.version, compositional: false }));
  return { uri, ...(version.length > 0 && { version }), subsumption: held[0]?.subsumption };
}

/** Lists each code system's versions in the order in which the catalog prefers them. */
export async function terminologyCapabilities(
  catalog: Catalog,
  baseUrl: string,
  date: Date,
): Promise<TerminologyCapabilities> {
  const resources = [
    ...newestFirst(await catalog.uploaded('CodeSystem', {})),
    ...catalog.shipped.resources,
    ...r4Terminology(),
  ];
  const systems = resources.filter((one) => one.resourceType === 'CodeSystem').filter(holdsConcepts);
  const held: Held[] = [
    ...catalog.imported.map(({ url, version }) => ({ url, version, subsumption: true })),
    ...systems.map(({ url = '', version, content, hierarchyMeaning }) => ({
      url: normalSystem(url),
      version,
      subsumption: hierarchyMeaning ? hierarchyMeaning === 'is-a' : content === 'complete',
    })),
  ];
  const byUrl = new Map<string, Held[]>();
  for (const system of held) if (system.url) byUrl.set(system.url, [...(byUrl.get(system.url) ?? []), system]);
  return {
    resourceType: 'TerminologyCapabilities',
    url: `${baseUrl}/fhir/metadata?mode=terminology`,
    name: 'AnteroomTerminology',
    status: 'active',
    date: date.toISOString(),
    kind: 'instance',
    software: { name: 'Anteroom' },
    implementation: { description: "Anteroom's terminology service", url: `${baseUrl}/fhir` },
    codeSystem: [...byUrl].map(([uri, versions]) => describe(uri, versions)),
    expansion: {
      hierarchical: false,
      paging: true,
      incomplete: true,
      parameter: EXPANSION_PARAMETERS.map((name) => ({ name })),
      textFilter:
        "Each word must start a word of one of the concept's names or lay phrases, in any order, ignoring case and " +
        'accents. A whole code also matches. The best match comes first.',
    },
    codeSearch: 'explicit',
    validateCode: { translations: false },
    translation: { needsMap: false },
  };
}
