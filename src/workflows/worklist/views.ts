// What the worklist's pages receive and send.

export type TaskKind = 'intake' | 'triage' | 'radiology';

/** `decided` ends a triage interview, which has nothing to sign. */
export type Stage =
  'invited' | 'answering' | 'stalled' | 'ready' | 'signed' | 'decided' | 'rejected' | 'no-show' | 'retracted';

export interface StaffMember {
  reference: string;
  name: string;
}

export interface PatientBanner {
  id: string;
  name: string;
  birthDate?: string;
  gender?: string;
}

/** One row of `GET /api/worklist`, which answers `{ items }`, most urgent first. */
export interface WorklistItem {
  taskId: string;
  kind: TaskKind;
  patient: PatientBanner;
  stage: Stage;
  /** `stat` from the first red flag on. */
  priority: 'routine' | 'urgent' | 'asap' | 'stat';
  createdAt: string;
  updatedAt: string;
  /** For clinical staff only. */
  complaints?: string[];
  redFlags?: string[];
  /** Where a model failed, or worked with no rules behind it. */
  notices?: string[];
}
