import type { Bundle, Resource } from '@medplum/fhirtypes';
import { terminologyCode } from '../../agents/intake/index.js';
import { AnteroomError } from '../../core/errors.js';
import type { Repository, Stored } from '../../platform/fhir/index.js';
import { CHART_TYPES } from './chart-on-file.js';
import { amendHeadline, asClinician, bundleOf } from '../worklist/index.js';
import { readSignature, readTargets, recordRetraction, type Target } from './provenance.js';
import type { IntakeService } from './service.js';
import { atStage, OWNED, stageOf } from './task.js';

const IN_ERROR = 'entered-in-error';

function enteredInError(resource: Resource): Resource {
  if (resource.resourceType === 'AllergyIntolerance' || resource.resourceType === 'Condition') {
    // FHIR forbids a clinical status on what was never true.
    const { clinicalStatus: _, ...rest } = resource;
    const system = resource.resourceType === 'Condition' ? 'condition-ver-status' : 'allergyintolerance-verification';
    return { ...rest, verificationStatus: terminologyCode(system, IN_ERROR, 'Entered in Error') };
  }
  return {
    ...resource,
    status: IN_ERROR,
    ...(resource.resourceType === 'DocumentReference' && { docStatus: IN_ERROR }),
  } as Resource;
}

/** Whether a later signature, which still stands, found the fact on the chart and so did not write it again. */
async function isReportedAgain(repository: Repository, { resourceType, id }: Stored<Resource>): Promise<boolean> {
  if (!CHART_TYPES.some((type) => type === resourceType)) return false;
  for (const { entity } of await repository.searchAll('Provenance', { entity: `${resourceType}/${id}`, ...OWNED })) {
    const response = await repository.read('QuestionnaireResponse', entity?.[0]?.what.reference?.split('/')[1] ?? '');
    if (response.status !== IN_ERROR) return true;
  }
  return false;
}

/** What a resource that the signature wrote must become, or undefined where someone has changed it on purpose since. */
async function undone(repository: Repository, written: Stored<Resource>): Promise<Resource | undefined> {
  const { resourceType, id, meta } = written;
  const current = await repository.find(resourceType, id);
  if (!current) return undefined;
  if (meta.versionId === '1') return (await isReportedAgain(repository, written)) ? undefined : enteredInError(current);
  // It was on the chart before, and the signature only amended it.
  if (current.meta.versionId !== meta.versionId) return undefined;
  return repository.readVersion(resourceType, id, String(Number(meta.versionId) - 1));
}

/** Marks all that a signature wrote as entered in error, and puts back what it amended. History is kept. */
export function retract(
  service: IntakeService,
  repository: Repository,
  taskId: string,
  reason: string,
): Promise<Bundle> {
  return asClinician(repository, taskId, ['intake'], async (task, transaction, clinician) => {
    if (stageOf(task) !== 'signed') {
      throw new AnteroomError('conflict', `Only a signed intake can be retracted, and this one is ${stageOf(task)}.`);
    }
    const targets: Target[] = [];
    for (const written of await readTargets(transaction, await readSignature(transaction, task))) {
      const resource = await undone(transaction, written);
      if (resource) targets.push({ resource: await transaction.update(resource), engines: [] });
    }
    const at = service.clock();
    const retraction = await recordRetraction(
      transaction,
      { task, targets, clinician: clinician.reference, clinic: service.settings.clinicName, at },
      reason,
    );
    const relevantHistory = [...(task.relevantHistory ?? []), { reference: `Provenance/${retraction.id}` }];
    await transaction.update({ ...task, ...atStage('retracted', at), relevantHistory });
    await amendHeadline(transaction, task, { closed: { by: clinician.name, at: at.toISOString(), reason } });
    return bundleOf(service, repository, [...targets.map(({ resource }) => resource), retraction]);
  });
}
