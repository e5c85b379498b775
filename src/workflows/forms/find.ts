// Finds a stored form and its modules, with the caller's own rights.
import type { Questionnaire } from '@medplum/fhirtypes';
import { assemble, canonicalOf, extensionOf, itemsOf, sdcExtension } from '../../clinical/forms/index.js';
import { checkConditionChains, SDC_LIMITS } from '../../clinical/sdc/index.js';
import { CANONICAL_BASE } from '../../core/canonical.js';
import { AnteroomError } from '../../core/errors.js';
import { type Query, type Repository, WORKFLOW_OWNED } from '../../platform/fhir/index.js';
import { byCanonical, type FormSite, localTarget } from './addresses.js';

export async function latestForm(repository: Repository, query: Query): Promise<Questionnaire | undefined> {
  return (await repository.searchAll('Questionnaire', { ...query, _sort: '-_lastUpdated', _count: '1' }))[0];
}

/** With a version, that very version. Without one, the active or draft form that was stored last. */
async function findForm(
  service: FormSite,
  repository: Repository,
  address: string,
): Promise<Questionnaire | undefined> {
  const { form: intake } = service;
  if (address === intake.url || address === canonicalOf(intake))
    return repository.read('Questionnaire', intake.id ?? '');
  const query = byCanonical(address);
  // Nobody else's form can pass for one of ours.
  if (address.startsWith(`${CANONICAL_BASE}/`)) query._security = `${WORKFLOW_OWNED.system}|${WORKFLOW_OWNED.code}`;
  const found = await latestForm(repository, query.version ? query : { ...query, status: 'active,draft' });
  const local = found ? undefined : localTarget(service, address);
  if (local?.type !== 'Questionnaire') return found;
  return local.version
    ? repository.readVersion(local.type, local.id, local.version)
    : repository.find(local.type, local.id);
}

export async function formAt(service: FormSite, repository: Repository, address: string): Promise<Questionnaire> {
  const form = await findForm(service, repository, address);
  if (form) return form;
  throw new AnteroomError(
    'not-found',
    `There is no ${address.includes('|') ? '' : 'active or draft '}Questionnaire ${address.slice(0, 200)}.`,
  );
}

function modulesNamedIn(form: Questionnaire): string[] {
  const forms = [form, ...(form.contained ?? []).filter((one) => one.resourceType === 'Questionnaire')];
  return forms
    .flatMap(itemsOf)
    .flatMap((item) => extensionOf(item, sdcExtension('subQuestionnaire'))?.valueCanonical ?? [])
    .filter((reference) => !reference.startsWith('#'));
}

export async function assembled(
  service: FormSite,
  repository: Repository,
  root: Questionnaire,
): Promise<Questionnaire> {
  const modules = new Map<string, Questionnaire | undefined>();
  // A Set's iterator also visits what is added on the way.
  const wanted = new Set(modulesNamedIn(root));
  for (const reference of wanted) {
    if (wanted.size > SDC_LIMITS.modules)
      throw new AnteroomError('too-costly', `A form may include ${SDC_LIMITS.modules} modules.`);
    const module = await findForm(service, repository, reference);
    modules.set(reference, module);
    for (const inner of module ? modulesNamedIn(module) : []) wanted.add(inner);
  }
  const form = assemble(root, (reference) => modules.get(reference));
  checkConditionChains(form);
  return form;
}
