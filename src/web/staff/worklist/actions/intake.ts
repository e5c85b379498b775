import type { WorklistItem } from '../../../../workflows/worklist/views.js';

export type Intake = Pick<WorklistItem, 'taskId' | 'kind' | 'stage' | 'patient'>;

/** What each dialog that acts on an intake is given. */
export interface ActionProps {
  intake: Pick<Intake, 'taskId' | 'patient'>;
  onClose: () => void;
}
