import type { ExtractResource, ResourceType } from '@medplum/fhirtypes';
import type { Repository, Stored } from '../../platform/fhir/index.js';

const IDS_A_SEARCH = 100;

/** Those of these resources that the caller may see, by id. */
export async function readMany<Type extends ResourceType>(
  repository: Repository,
  type: Type,
  ids: string[],
): Promise<Map<string, Stored<ExtractResource<Type>>>> {
  const found = new Map<string, Stored<ExtractResource<Type>>>();
  const wanted = repository.access.grants(type, 's').length > 0 ? [...new Set(ids)] : [];
  for (let from = 0; from < wanted.length; from += IDS_A_SEARCH) {
    const page = await repository.searchAll(type, { _id: wanted.slice(from, from + IDS_A_SEARCH).join(',') });
    for (const resource of page) found.set(resource.id, resource);
  }
  return found;
}
