import type { Provenance, ProvenanceAgent, Reference, Resource } from '@medplum/fhirtypes';
import {
  BUILT_IN,
  type Engine,
  type IntakeContent,
  informantsOf,
  isModel,
  profileOf,
  terminologyCode,
} from '../../agents/intake/index.js';
import { recordExtension } from '../../clinical/forms/index.js';
import { type Repository, type Stored, WORKFLOW_OWNED } from '../../platform/fhir/index.js';
import { deviceFor, type StaffMember, versionedReference } from '../worklist/index.js';
import type { Built } from './draft.js';
import type { IntakeTask } from './task.js';

/** A resource that an act wrote, and the engines that its content came from. */
export interface Target {
  resource: Stored<Resource>;
  engines: Engine[];
  /** The id of the draft's fact that it states, by which an amendment finds it. */
  fact?: string;
}

export const TARGET_FACT = recordExtension<{ id: string }>('target-fact');
const TARGET_ENGINE = recordExtension<Engine>('target-engine');

const whoIs = ({ reference, name }: StaffMember): ProvenanceAgent['who'] => ({ reference, display: name });

function agent(code: string, display: string, who: ProvenanceAgent['who'], clinic?: string): ProvenanceAgent {
  return {
    type: terminologyCode('provenance-participant-type', code, display),
    who,
    ...(clinic && { onBehalfOf: { display: clinic } }),
  };
}

function provenance({ task, targets, at, reason }: Act): Omit<Provenance, 'agent'> {
  const references = targets.map(({ resource, engines, fact }) => {
    const reference: Reference = { reference: versionedReference(resource) };
    TARGET_ENGINE.set(reference, ...engines);
    if (fact) TARGET_FACT.set(reference, { id: fact });
    return reference;
  });
  return {
    resourceType: 'Provenance',
    meta: { profile: [profileOf('intake-provenance')], security: [WORKFLOW_OWNED] },
    target: [...references, { reference: task.for?.reference }],
    recorded: at.toISOString(),
    ...(reason && { reason: [{ text: reason }] }),
  };
}

export interface Act {
  task: IntakeTask;
  targets: Target[];
  clinician: StaffMember;
  /** The name of the clinic that the clinician and the engines act for. */
  clinic: string;
  at: Date;
  /** Why it was amended or retracted. */
  reason?: string;
}

/** Who said it, what read it and who signed it. With a reason, it is an amendment. */
export async function recordSignature(
  repository: Repository,
  act: Act,
  response: Stored<Resource>,
  { known, answers }: Built,
  content: IntakeContent,
): Promise<Stored<Provenance>> {
  const models = act.targets.flatMap(({ engines }) => engines).filter(({ engine }) => isModel(engine));
  const engines = new Map(
    [{ engine: BUILT_IN }, ...models].map((one): [string, Engine] => [
      `${one.engine} ${'prompt' in one ? one.prompt : ''}`,
      one,
    ]),
  );
  const sources = [response, ...[...known.values()].map(({ resource }) => resource)];
  const devices: string[] = [];
  // Locks are taken in one order, so that two signatures cannot wait for each other.
  for (const [, engine] of [...engines].sort(([a], [b]) => a.localeCompare(b)))
    devices.push(await deviceFor(repository, engine, content));
  return repository.create<Provenance>({
    ...provenance(act),
    activity: act.reason
      ? terminologyCode('v3-DataOperation', 'UPDATE', 'revise')
      : terminologyCode('v3-DataOperation', 'CREATE', 'create'),
    agent: [
      ...informantsOf(answers.response, { reference: act.task.for?.reference }).map((who) =>
        agent('informant', 'Informant', who),
      ),
      ...devices.map((device) => agent('assembler', 'Assembler', { reference: device }, act.clinic)),
      agent('verifier', 'Verifier', whoIs(act.clinician), act.clinic),
    ],
    entity: sources.map((source) => ({ role: 'source', what: { reference: versionedReference(source) } })),
  });
}

export function recordRetraction(repository: Repository, act: Act): Promise<Stored<Provenance>> {
  return repository.create<Provenance>({
    ...provenance(act),
    activity: terminologyCode('v3-DataOperation', 'NULLIFY', 'nullify'),
    agent: [agent('author', 'Author', whoIs(act.clinician), act.clinic)],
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

/** The Provenances of an intake: its signature, then any amendments and retraction. */
export async function readActs(
  repository: Repository,
  { relevantHistory = [] }: IntakeTask,
): Promise<Stored<Provenance>[]> {
  const acts: Stored<Provenance>[] = [];
  for (const { reference } of relevantHistory)
    acts.push(await repository.read('Provenance', reference?.split('/')[1] ?? ''));
  return acts;
}
