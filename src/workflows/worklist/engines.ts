import type { Device, Resource } from '@medplum/fhirtypes';
import { type Engine, isModel, profileOf } from '../../agents/intake/index.js';
import { VERSION } from '../../core/content.js';
import { digestOf } from '../../core/digest.js';
import { type Repository, type Stored, WORKFLOW_OWNED } from '../../platform/fhir/index.js';

export const versionedReference = ({ resourceType, id, meta }: Stored<Resource>): string =>
  `${resourceType}/${id}/_history/${meta.versionId}`;

/** The Device that stands for an engine at one version, stored the first time that it is needed. */
export async function deviceFor(
  repository: Repository,
  { engine, prompt }: Engine,
  { terminology }: { terminology: { version: string } },
): Promise<string> {
  const versions = Object.entries({ Anteroom: VERSION, terminology: terminology.version, ...(prompt && { prompt }) });
  const id = `anteroom-${digestOf([engine, versions])}`;
  await repository.lock(`Device/${id}`);
  if (!(await repository.find('Device', id))) {
    await repository.update<Device>({
      resourceType: 'Device',
      id,
      meta: { profile: [profileOf('engine')], security: [WORKFLOW_OWNED] },
      deviceName: [{ name: engine, type: 'model-name' }],
      type: { text: isModel(engine) ? 'Language model' : "Anteroom's built-in engine" },
      version: versions.map(([text, value]) => ({ type: { text }, value })),
    });
  }
  return `Device/${id}`;
}
