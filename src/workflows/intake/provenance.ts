import type { Device, Provenance, ProvenanceAgent, Reference, Resource } from '@medplum/fhirtypes';
import {
  BUILT_IN,
  type Engine,
  type IntakeContent,
  isModel,
  profileOf,
  terminologyCode,
} from '../../agents/intake/index.js';
import { recordExtension } from '../../clinical/forms/index.js';
import { VERSION } from '../../core/content.js';
import { digestOf } from '../../core/digest.js';
import { type Repository, type Stored, WORKFLOW_OWNED } from '../../platform/fhir/index.js';
import { type IntakeTask } from './task.js';

/** A resource that an act wrote, and the engines that its content came from. */
export interface Target {
  resource: Stored<Resource>;
  engines: Engine[];
}

const TARGET_ENGINE = recordExtension<Engine>('target-engine');

export const versionedReference = ({ resourceType, id, meta }: Stored<Resource>): string =>
  `${resourceType}/${id}/_history/${meta.versionId}`;

function agent(code: string, display: string, reference: string | undefined, clinic?: string): ProvenanceAgent {
  return {
    type: terminologyCode('provenance-participant-type', code, display),
    who: { reference },
    ...(clinic && { onBehalfOf: { display: clinic } }),
  };
}

/** The Device that stands for an engine at one version, stored the first time that it is needed. */
async function deviceFor(
  repository: Repository,
  { engine, prompt }: Engine,
  { terminology }: IntakeContent,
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

function provenance(task: IntakeTask, targets: Target[], recorded: Date): Omit<Provenance, 'agent'> {
  const references = targets.map(({ resource, engines }) => {
    const reference: Reference = { reference: versionedReference(resource) };
    TARGET_ENGINE.set(reference, ...engines);
    return reference;
  });
  return {
    resourceType: 'Provenance',
    meta: { profile: [profileOf('intake-provenance')], security: [WORKFLOW_OWNED] },
    target: [...references, { reference: task.for?.reference }],
    recorded: recorded.toISOString(),
  };
}

export interface Act {
  task: IntakeTask;
  targets: Target[];
  clinician: string;
  /** The name of the clinic that the clinician and the engines act for. */
  clinic: string;
  at: Date;
}

/** Who said it, what read it and who signed it. `sources` is the response, then what the chart had of it already. */
export async function recordSignature(
  repository: Repository,
  act: Act,
  sources: Stored<Resource>[],
  content: IntakeContent,
): Promise<Stored<Provenance>> {
  const models = act.targets.flatMap(({ engines }) => engines).filter(({ engine }) => isModel(engine));
  const engines = new Map(
    [{ engine: BUILT_IN }, ...models].map((one): [string, Engine] => [
      `${one.engine} ${'prompt' in one ? one.prompt : ''}`,
      one,
    ]),
  );
  const devices: string[] = [];
  // Locks are taken in one order, so that two signatures cannot wait for each other.
  for (const [, engine] of [...engines].sort(([a], [b]) => a.localeCompare(b)))
    devices.push(await deviceFor(repository, engine, content));
  return repository.create<Provenance>({
    ...provenance(act.task, act.targets, act.at),
    activity: terminologyCode('v3-DataOperation', 'CREATE', 'create'),
    agent: [
      agent('informant', 'Informant', act.task.for?.reference),
      ...devices.map((device) => agent('assembler', 'Assembler', device, act.clinic)),
      agent('verifier', 'Verifier', act.clinician, act.clinic),
    ],
    entity: sources.map((source) => ({ role: 'source', what: { reference: versionedReference(source) } })),
  });
}

export function recordRetraction(repository: Repository, act: Act, reason: string): Promise<Stored<Provenance>> {
  return repository.create<Provenance>({
    ...provenance(act.task, act.targets, act.at),
    activity: terminologyCode('v3-DataOperation', 'NULLIFY', 'nullify'),
    reason: [{ text: reason }],
    agent: [agent('author', 'Author', act.clinician, act.clinic)],
  });
}

/** The versions that a Provenance names, apart from the Patient. */
export async function readTargets(repository: Repository, { target }: Provenance): Promise<Stored<Resource>[]> {
  const resources: Stored<Resource>[] = [];
  for (const { reference = '' } of target) {
    const [type, id = '', , version] = reference.split('/');
    if (version) resources.push(await repository.readVersion(type as Resource['resourceType'], id, version));
  }
  return resources;
}

/** The Provenance of an intake's signature. */
export function readSignature(repository: Repository, { relevantHistory }: IntakeTask): Promise<Stored<Provenance>> {
  return repository.read('Provenance', relevantHistory?.[0]?.reference?.split('/')[1] ?? '');
}
