// Keeps one draft proposal for a Task up to date, until a clinician decides on it.
import type { ServiceRequest } from '@medplum/fhirtypes';
import type { Engine } from '../../agents/intake/index.js';
import { type History, isMoreUrgent, type Triage, type Urgency } from '../../agents/triage/index.js';
import { deepEquals } from '../../core/medplum.js';
import type { Repository, Stored } from '../../platform/fhir/index.js';
import type { WorkflowTask } from '../worklist/index.js';
import type { StoredDepartment } from './directory.js';
import { recordAct } from './provenance.js';
import { type Ground, proposalId, readRecord, type ReferralRecord, type Standing, writeRecord } from './record.js';
import { departmentOf, proposalOf } from './service-request.js';
import type { TriageService } from './service.js';

const CANDIDATES_KEPT = 3;

export interface Proposed {
  history: History;
  /** Ranked over the stored directory. */
  triage: Triage;
  engine: Engine;
  /** The references of the engine's Device, and of the version of the response that was read. */
  device: string;
  source: string;
}

function isNews({ urgencyReasons }: Triage, { seenRules = '' }: Standing): boolean {
  const seen = seenRules.split('\n');
  return urgencyReasons.some(({ rule }) => !seen.includes(rule));
}

/** What staff have weighed stays as they set it, and what a model raised is not lowered by the rules' next run. */
function inLightOf(triage: Triage, { standing, grounds }: ReferralRecord): Triage {
  const keep = (urgency: Urgency): Triage => ({
    ...triage,
    urgency,
    urgencyReasons: grounds.flatMap(({ rule, text, quote, source }) =>
      rule ? { rule, label: text, quote, source } : [],
    ),
  });
  if (standing.setByStaff && !(isNews(triage, standing) && isMoreUrgent(triage.urgency, standing.setByStaff)))
    return keep(standing.setByStaff);
  const wasRaised = grounds.some(({ rule }) => rule === 'model') && isMoreUrgent(standing.urgency, triage.urgency);
  return wasRaised ? keep(standing.urgency) : triage;
}

/** A decision stands, unless something new makes the patient's need more urgent than it allowed for. */
function reopens(triage: Triage, standing: Standing): boolean {
  const isUnmet = standing.order ? isMoreUrgent(triage.urgency, standing.urgency) : triage.urgency === 'emergency';
  return isUnmet && isNews(triage, standing);
}

function reasoningOf({ departments, urgencyReasons, notices }: Triage): Omit<ReferralRecord, 'standing'> {
  const leading = departments
    .slice(0, CANDIDATES_KEPT)
    .map((ranked) => ({ ...ranked, department: ranked.department as StoredDepartment }));
  const grounds: Ground[] = [
    ...notices.map((text) => ({ about: 'notice', text })),
    ...urgencyReasons.map(({ rule, label, quote, source }) => ({ about: 'urgency', rule, text: label, quote, source })),
    ...leading.flatMap(({ department, reasons }) =>
      reasons.map(({ text, quote }) => ({ about: department.id, text, quote })),
    ),
  ];
  const candidates = leading.map(({ department: { id, name } }) => ({ department: id, name }));
  return { candidates, grounds };
}

const saysTheSame = (stored: Stored<ServiceRequest>, proposal: ServiceRequest): boolean =>
  deepEquals({ ...stored, meta: proposal.meta }, proposal);

/** Runs under the Task's lock. False where a clinician's decision stands. */
export async function proposeReferral(
  service: TriageService,
  transaction: Repository,
  task: WorkflowTask,
  { history, engine, device, source, ...given }: Proposed,
): Promise<boolean> {
  // A model's run may outlast a rejection, a no-show or a retraction.
  if (task.status === 'cancelled' || task.status === 'entered-in-error') return false;
  const record = await readRecord(transaction, task.id);
  const open = record?.standing.status === 'proposed' ? record : undefined;
  if (record && !open && !reopens(given.triage, record.standing)) return false;
  const triage = open ? inLightOf(given.triage, open) : given.triage;
  const round = open?.standing.round ?? (record?.standing.round ?? 0) + 1;
  const before = open && (await transaction.read('ServiceRequest', proposalId(task.id, round)));
  const proposal: ServiceRequest = {
    ...proposalOf(history, triage, { subject: task.for ?? {}, task, at: service.clock() }),
    id: proposalId(task.id, round),
    requester: { reference: device },
    ...(before && { authoredOn: before.authoredOn }),
  };
  if (!before || !saysTheSame(before, proposal)) {
    const activity = before ? 'UPDATE' : 'CREATE';
    await recordAct(service, transaction, [await transaction.update(proposal)], { activity, by: device, source });
  }
  const { id: department, name } = departmentOf(proposal);
  const reasoning = reasoningOf(triage);
  const isStaffs = open?.standing.setByStaff === triage.urgency;
  await writeRecord(transaction, task, {
    ...reasoning,
    standing: {
      ...(isStaffs && { setByStaff: triage.urgency, seenRules: open?.standing.seenRules }),
      status: 'proposed',
      urgency: triage.urgency,
      department,
      name,
      round,
      order: record?.standing.order,
      engine: engine.engine,
    },
  });
  return true;
}
