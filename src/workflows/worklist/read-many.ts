import type { ExtractResource, ResourceType } from '@medplum/fhirtypes';
import type { Repository, Stored } from '../../platform/fhir/index.js';

const IDS_A_SEARCH = 100;

/** Those of these resources that the repository can reach, by id. */
export async function readMany<Type extends ResourceType>(
  repository: Repository,
  type: Type,
  ids: string[],
): Promise<Map<string, Stored<ExtractResource<Type>>>> {
  const found = new Map<string, Stored<ExtractResource<Type>>>();
  const wanted = [...new Set(ids)];
  for (let from = 0; from < wanted.length; from += IDS_A_SEARCH) {
    const page = await repository.searchAll(type, { _id: wanted.slice(from, from + IDS_A_SEARCH).join(',') });
    for (const resource of page) found.set(resource.id, resource);
  }
  return found;
}

/** As `readMany` for the caller's own repository, with nothing in place of a refusal where they may not search the type. */
export function readVisible<Type extends ResourceType>(
  repository: Repository,
  type: Type,
  ids: string[],
): Promise<Map<string, Stored<ExtractResource<Type>>>> {
  return readMany(repository, type, repository.access.grants(type, 's').length > 0 ? ids : []);
}
