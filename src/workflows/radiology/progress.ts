// Keeps the worklist in step with a draft.
import type { Finding } from '../../agents/radiology/index.js';
import type { Repository } from '../../platform/fhir/index.js';
import { amendHeadline, raiseAlarm, redFlagLines, type WorkflowTask } from '../worklist/index.js';
import { storeDraft, type StoredDraft } from './draft-store.js';
import { type Draft, reportOf } from './draft.js';
import type { ReportService } from './service.js';

/** The same finding has the same key, whichever engine read it and however it is graded. */
export const alarmKeyOf = ({ finding, side }: Finding): string => [finding, side].filter(Boolean).join(':');

/** Short, since the alarm strip shows several in one line. */
function alarmLabelOf({ status, position, side, name }: Finding): string {
  const words = [
    status === 'uncertain' && 'possible',
    position?.placement === 'malpositioned' && 'malpositioned',
    side,
    name,
  ];
  return words
    .filter(Boolean)
    .join(' ')
    .replace(/^./, (first) => first.toUpperCase());
}

/** Only staff lower a priority, by closing the alarm. Dropping the finding does not. */
export async function raiseCritical(
  service: ReportService,
  transaction: Repository,
  task: WorkflowTask,
  findings: Finding[],
): Promise<WorkflowTask> {
  const evidence = findings
    .filter(({ critical }) => critical)
    .map((one) => ({ id: alarmKeyOf(one), label: alarmLabelOf(one) }));
  const isNew = await raiseAlarm(service, transaction, task, evidence);
  return isNew && task.priority !== 'stat' ? transaction.update({ ...task, priority: 'stat' }) : task;
}

/** Stores a new version of the draft, and gives the Task as that leaves it. */
export async function recordDraft(
  service: ReportService,
  transaction: Repository,
  before: WorkflowTask,
  draft: Draft,
): Promise<StoredDraft & { task: WorkflowTask }> {
  const { protocol, findings, contradictions } = reportOf(draft);
  const task = await raiseCritical(service, transaction, before, findings);
  await amendHeadline(transaction, task, {
    complaints: [protocol.title],
    redFlags: await redFlagLines(transaction, task, []),
    notices: [...(contradictions.length > 0 ? ['The report contradicts itself.'] : []), ...draft.notices],
  });
  return { ...(await storeDraft(service, transaction, task, draft)), task };
}
