// What a turn means for staff: the Task's stage and priority, the draft, and the worklist's line.
import { headlineOf, MODEL_USE, modelNotices, type TurnResult } from '../../agents/intake/index.js';
import { Sheet } from '../../clinical/forms/index.js';
import type { Repository } from '../../platform/fhir/index.js';
import { noticesOf, refreshDraft } from './draft.js';
import { amendHeadline } from '../worklist/index.js';
import { NOTE_QUEUE } from './model-note.js';
import { type IntakeService, pinnedForm } from './service.js';
import { atStage, type IntakeTask, stageOf } from './task.js';

/** Runs in the turn's transaction, once the response is stored. */
export async function recordProgress(
  service: IntakeService,
  transaction: Repository,
  task: IntakeTask,
  { response, raised }: TurnResult,
): Promise<void> {
  const form = await pinnedForm(service, transaction, response.questionnaire);
  const stage = response.status === 'in-progress' ? 'answering' : 'ready';
  const priority = raised.length > 0 ? 'stat' : task.priority;
  if (stage !== stageOf(task) || raised.length > 0)
    await transaction.update({ ...task, ...atStage(stage, service.clock()), priority });
  const draft = stage === 'ready' ? await refreshDraft(service, transaction, task) : undefined;
  const notices = draft ? noticesOf(draft) : modelNotices(MODEL_USE.all(response));
  await amendHeadline(transaction, task, { ...headlineOf(new Sheet(form, response), service.content), notices });
  if (draft && service.content.models?.serves('translation'))
    await transaction.enqueue(NOTE_QUEUE, { taskId: task.id });
}
