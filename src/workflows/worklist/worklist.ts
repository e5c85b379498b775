import type { ExtractResource, ResourceType } from '@medplum/fhirtypes';
import { subDays } from 'date-fns';
import type { Clock } from '../../core/clock.js';
import type { Repository } from '../../platform/fhir/index.js';
import { headlineId, headlineIn } from './headline.js';
import { bannerOf } from './banner.js';
import { isOpen, kindOf, OWNED, patientIdOf, stageOf, TASK_TYPES } from './task.js';
import type { Stage, WorklistItem } from './views.js';

const IDS_A_SEARCH = 100;
const STAGE_ORDER: Stage[] = ['ready', 'answering', 'invited', 'signed', 'rejected', 'retracted'];
const PRIORITY_ORDER = ['stat', 'asap', 'urgent', 'routine'];

/** Those of these resources that the caller may see, by id. */
async function readMany<Type extends ResourceType>(
  repository: Repository,
  type: Type,
  ids: string[],
): Promise<Map<string, ExtractResource<Type>>> {
  const found = new Map<string, ExtractResource<Type>>();
  const wanted = repository.access.grants(type, 's').length > 0 ? [...new Set(ids)] : [];
  for (let from = 0; from < wanted.length; from += IDS_A_SEARCH) {
    const page = await repository.searchAll(type, { _id: wanted.slice(from, from + IDS_A_SEARCH).join(',') });
    for (const resource of page) found.set(resource.id, resource);
  }
  return found;
}

/** Open intakes by urgency, then by how ready they are and how long they have waited. Closed ones follow, newest first. */
function inOrder(open: WorklistItem[], closed: WorklistItem[]): WorklistItem[] {
  const urgentFirst = open.toSorted(
    (a, b) =>
      PRIORITY_ORDER.indexOf(a.priority) - PRIORITY_ORDER.indexOf(b.priority) ||
      STAGE_ORDER.indexOf(a.stage) - STAGE_ORDER.indexOf(b.stage) ||
      a.createdAt.localeCompare(b.createdAt),
  );
  return [...urgentFirst, ...closed.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt))];
}

/** The open intakes and those closed in the last day, as the caller's own searches find them. */
export async function readWorklist({ clock }: { clock: Clock }, repository: Repository): Promise<WorklistItem[]> {
  const intakes = { code: `${TASK_TYPES.intake.system}|`, ...OWNED };
  const open = await repository.searchAll('Task', { ...intakes, status: 'requested,in-progress' });
  const recent = await repository.searchAll('Task', {
    ...intakes,
    _lastUpdated: `ge${subDays(clock(), 1).toISOString()}`,
  });
  const closed = recent.filter((task) => !isOpen(task));
  const stillOpen = open.filter(({ id }) => !closed.some((task) => task.id === id));
  const tasks = [...stillOpen, ...closed];
  const patients = await readMany(repository, 'Patient', tasks.map(patientIdOf));
  const headlines = await readMany(
    repository,
    'Basic',
    tasks.map(({ id }) => headlineId(id)),
  );
  const items = tasks.map((task): WorklistItem => {
    const { complaints, redFlags, notices } = headlineIn(headlines.get(headlineId(task.id)));
    return {
      taskId: task.id,
      kind: kindOf(task),
      patient: bannerOf(patientIdOf(task), patients.get(patientIdOf(task))),
      stage: stageOf(task),
      priority: task.priority ?? 'routine',
      createdAt: task.authoredOn ?? task.meta.lastUpdated,
      updatedAt: task.lastModified ?? task.meta.lastUpdated,
      ...(repository.access.clinicalStaff && { complaints, redFlags, notices }),
    };
  });
  return inOrder(items.slice(0, stillOpen.length), items.slice(stillOpen.length));
}
