// Has a model read a report that is already on the worklist. It is a job, so that nothing urgent waits for it.
import { FAILURES } from '../../agents/model/index.js';
import { protocolNamed, reviseReport } from '../../agents/radiology/index.js';
import type { Repository } from '../../platform/fhir/index.js';
import { isOpen, stageOf, withTask } from '../worklist/index.js';
import { readDraft } from './draft-store.js';
import { type Draft, findingsOf, isReviewable, type Reading, readReport } from './draft.js';
import { alarmKeyOf, raiseCritical, recordDraft } from './progress.js';
import type { ReportService } from './service.js';

export const READING_QUEUE = 'radiology-reading';

/** Staff's work is never replaced. Beside it, the model may only add a critical finding. */
function withReading(draft: Draft, reading: Reading): Draft {
  const failures = reading.uses.flatMap(({ failure }) =>
    failure ? `The built-in engine stood in for the model, as ${FAILURES[failure]}.` : [],
  );
  if (draft.edits.length === 0 && isReviewable(reading))
    return { ...draft, reading, notices: [...draft.notices, ...new Set(failures)] };

  const known = findingsOf(draft);
  const weighed = [...draft.reading.report.findings, ...known].filter(({ critical }) => critical).map(alarmKeyOf);
  const added = reading.report.findings
    .filter((finding) => finding.critical && !weighed.includes(alarmKeyOf(finding)))
    .map((finding, at) => ({ ...finding, id: `f${known.length + at + 1}` }));
  if (added.length === 0) return draft;
  const { report } = draft.reading;
  const extended = reviseReport(report, [...report.findings, ...added], protocolNamed(report.protocol.id));
  return {
    ...draft,
    reading: { ...draft.reading, uses: reading.uses, report: extended },
    notices: [
      ...draft.notices,
      ...added.map(({ label }) => `The model ${reading.engine} added a critical finding: ${label}.`),
    ],
  };
}

/** The draft is read in one transaction and written in another, and the model is called between them. */
export async function readWithModel(service: ReportService, system: Repository, taskId: string): Promise<void> {
  const { draft: first } = await readDraft(system, taskId);
  if (!first.awaitsModel) return;
  const { withModel } = service;
  const reading = withModel ? await readReport(withModel, first.text, first.reading.report.protocol.id) : first.reading;
  await withTask(system, taskId, ['radiology'], async (task, transaction) => {
    const { draft } = await readDraft(transaction, taskId);
    if (!draft.awaitsModel) return;
    // What was signed stays as it is, but someone must still hear of a danger that it lacks.
    if (stageOf(task) === 'signed') await raiseCritical(service, transaction, task, reading.report.findings);
    if (isOpen(task))
      await recordDraft(service, transaction, task, { ...withReading(draft, reading), awaitsModel: false });
  });
}
