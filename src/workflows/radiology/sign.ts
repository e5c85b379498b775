// How a clinician closes the review of a report.
import type { Bundle, DiagnosticReport, Observation, Provenance, Task } from '@medplum/fhirtypes';
import { BUILT_IN, type Engine, profileOf, terminologyCode } from '../../agents/intake/index.js';
import { AnteroomError } from '../../core/errors.js';
import { type Repository, type Stored, WORKFLOW_OWNED } from '../../platform/fhir/index.js';
import {
  amendHeadline,
  asClinician,
  atStage,
  bundleOf,
  type Closings,
  deviceFor,
  requireOpen,
  type StaffMember,
  stageOf,
  versionedReference,
  type WorkflowTask,
} from '../worklist/index.js';
import { readDraft, resourcesOf } from './draft-store.js';
import { type Draft, reportOf } from './draft.js';
import type { ReportService } from './service.js';

type Charted = DiagnosticReport | Observation;
type Role = 'Assembler' | 'Verifier' | 'Author';

const referenceTo = ({ reference, name }: StaffMember): { reference: string; display: string } => ({
  reference,
  display: name,
});

function provenanceOf(
  { settings }: ReportService,
  task: Task,
  written: Stored<Charted>[],
  agents: [Role, { reference: string }][],
  at: Date,
): Provenance {
  return {
    resourceType: 'Provenance',
    meta: { profile: [profileOf('radiology-provenance')], security: [WORKFLOW_OWNED] },
    target: [...written.map(versionedReference), task.for?.reference].map((reference) => ({ reference })),
    recorded: at.toISOString(),
    agent: agents.map(([role, who]) => ({
      type: terminologyCode('provenance-participant-type', role.toLowerCase(), role),
      who,
      onBehalfOf: { display: settings.clinicName },
    })),
  };
}

/** The built-in engine always takes part, and a model once for each prompt that it answered. */
async function devicesOf(transaction: Repository, { reading: { uses, report } }: Draft): Promise<string[]> {
  const answered = uses.filter(({ failure }) => !failure);
  const models = new Map(answered.map(({ engine, prompt }): [string, Engine] => [prompt, { engine, prompt }]));
  // Locks are taken in one order, so that two signatures cannot wait for each other.
  const inOrder = [...models].sort(([a], [b]) => a.localeCompare(b)).map(([, engine]) => engine);
  const devices: string[] = [];
  for (const engine of [{ engine: BUILT_IN }, ...inOrder])
    devices.push(await deviceFor(transaction, engine, { terminology: { version: report.terminology } }));
  return devices;
}

async function readSigned(transaction: Repository, task: Task): Promise<[Stored<Charted>[], Stored<Provenance>]> {
  const signature = await transaction.read('Provenance', task.relevantHistory?.[0]?.reference?.split('/')[1] ?? '');
  const written: Stored<Charted>[] = [];
  for (const [type, id = ''] of signature.target.map(({ reference = '' }) => reference.split('/')))
    if (type === 'DiagnosticReport' || type === 'Observation') written.push(await transaction.read(type, id));
  return [written, signature];
}

async function close(
  transaction: Repository,
  task: WorkflowTask,
  change: Partial<Task>,
  { name }: StaffMember,
  reason?: string,
): Promise<Task> {
  await amendHeadline(transaction, task, { closed: { by: name, at: change.lastModified ?? '', reason } });
  return transaction.update({ ...task, ...change });
}

function requireSettled(draft: Draft, { access }: Repository): void {
  const mayRead = access.grants('DiagnosticReport', 'r').length > 0;
  const issues = reportOf(draft).contradictions.map(({ message }) => ({
    message: `Settle a contradiction first.${mayRead ? ` ${message}` : ''}`,
  }));
  if (issues[0]) throw new AnteroomError('conflict', issues[0].message, { issues });
}

/** Writes the chart in one transaction. Signing again writes nothing, and answers with what the first signature wrote. */
function sign(service: ReportService, repository: Repository, taskId: string, version?: string): Promise<Bundle> {
  return asClinician(repository, taskId, ['radiology'], async (task, transaction, clinician) => {
    if (stageOf(task) !== 'signed') requireOpen(task);
    const { draft, bundle } = await readDraft(transaction, taskId, version);
    if (stageOf(task) === 'signed') return bundleOf(service, repository, (await readSigned(transaction, task)).flat());
    requireSettled(draft, repository);

    const [at, signer] = [service.clock(), referenceTo(clinician)];
    const final = resourcesOf(draft, task, { status: 'final', issued: at.toISOString(), signer });
    const written: Stored<Charted>[] = [];
    for (const resource of [final.diagnosticReport, ...final.observations])
      written.push(await transaction.update({ ...resource, meta: { ...resource.meta, security: [WORKFLOW_OWNED] } }));
    const devices = await devicesOf(transaction, draft);
    const assemblers = devices.map((reference): [Role, { reference: string }] => ['Assembler', { reference }]);
    const signature = await transaction.create<Provenance>({
      ...provenanceOf(service, task, written, [...assemblers, ['Verifier', signer]], at),
      activity: terminologyCode('v3-DataOperation', 'CREATE', 'create'),
      entity: [{ role: 'source', what: { reference: versionedReference(bundle) } }],
    });
    const report = { reference: `DiagnosticReport/${final.diagnosticReport.id}` };
    const signed = {
      ...atStage('signed', at),
      owner: signer,
      relevantHistory: [{ reference: `Provenance/${signature.id}` }],
      output: [{ type: { text: 'Report' }, valueReference: report }],
    };
    await close(transaction, task, signed, clinician);
    return bundleOf(service, repository, [...written, signature]);
  });
}

function reject({ clock }: ReportService, repository: Repository, taskId: string, reason: string): Promise<Task> {
  return asClinician(repository, taskId, ['radiology'], (task, transaction, clinician) => {
    requireOpen(task);
    const rejected = { ...atStage('rejected', clock()), owner: referenceTo(clinician) };
    return close(transaction, task, rejected, clinician, reason);
  });
}

/** Marks all that the signature wrote as entered in error. History is kept. */
function retract(service: ReportService, repository: Repository, taskId: string, reason: string): Promise<Bundle> {
  return asClinician(repository, taskId, ['radiology'], async (task, transaction, clinician) => {
    if (stageOf(task) !== 'signed')
      throw new AnteroomError('conflict', `Only a signed report can be retracted, and this one is ${stageOf(task)}.`);
    const [signed] = await readSigned(transaction, task);
    const written: Stored<Charted>[] = [];
    for (const resource of signed) written.push(await transaction.update({ ...resource, status: 'entered-in-error' }));
    const at = service.clock();
    const retraction = await transaction.create<Provenance>({
      ...provenanceOf(service, task, written, [['Author', referenceTo(clinician)]], at),
      activity: terminologyCode('v3-DataOperation', 'NULLIFY', 'nullify'),
      reason: [{ text: reason }],
    });
    const relevantHistory = [...(task.relevantHistory ?? []), { reference: `Provenance/${retraction.id}` }];
    await close(transaction, task, { ...atStage('retracted', at), relevantHistory }, clinician, reason);
    return bundleOf(service, repository, [...written, retraction]);
  });
}

export function reportClosings(service: ReportService): Closings {
  return {
    sign: (...call) => sign(service, ...call),
    reject: (...call) => reject(service, ...call),
    retract: (...call) => retract(service, ...call),
  };
}
