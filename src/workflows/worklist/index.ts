export { bannerOf } from './banner.js';
export { asClinician, bundleOf, staffMember } from './clinician.js';
export { closingOperations, type Closings, DRAFT_VERSION, REASON } from './closing.js';
export { amendHeadline, type Headline, headlineId, headlineIn } from './headline.js';
export {
  atStage,
  isOpen,
  kindOf,
  newTask,
  OWNED,
  partId,
  patientIdOf,
  readTask,
  requireOpen,
  staffOnly,
  stageOf,
  TASK_TYPES,
  withTask,
  type WorkflowTask,
} from './task.js';
export type * from './views.js';
export { readWorklist } from './worklist.js';
