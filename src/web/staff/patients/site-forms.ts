import type { Bundle, Questionnaire } from '@medplum/fhirtypes';
import type { CANONICAL_BASE } from '../../../core/canonical.js';
import type { Api } from '../session/session.js';

const OWN_BASE: typeof CANONICAL_BASE = 'https://fhir.anteroom.invalid';
const SEARCH = 'fhir/Questionnaire?status=active,draft&_elements=url,version,title,name&_sort=-_lastUpdated&_count=200';

export interface SiteForm {
  /** What `$start-intake` knows it by. */
  address: string;
  label: string;
}

function labelOf({ title, name, version, status }: Questionnaire, address: string): string {
  const remarks = [version && `version ${version}`, status === 'draft' && 'draft'].filter(Boolean);
  return `${title ?? name ?? address}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`;
}

/** The site's own Questionnaires, by label. Of several versions, the one stored last is what an intake would use. */
export async function findSiteForms(api: Api): Promise<SiteForm[]> {
  const forms = new Map<string, SiteForm>();
  for (let page: string | undefined = SEARCH; page;) {
    const { entry = [], link = [] }: Bundle = await api<Bundle>(page);
    for (const { resource } of entry) {
      if (resource?.resourceType !== 'Questionnaire') continue;
      const address = resource.url ?? `Questionnaire/${resource.id}`;
      if (!address.startsWith(`${OWN_BASE}/`) && !forms.has(address))
        forms.set(address, { address, label: labelOf(resource, address) });
    }
    page = link.find(({ relation }) => relation === 'next')?.url;
  }
  return [...forms.values()].sort((a, b) => a.label.localeCompare(b.label));
}
