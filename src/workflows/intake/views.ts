// What the pages receive and send. docs/intake.md describes the requests.
import type { AgentUse, Evidence, ListedFact } from '../../agents/intake/index.js';
import type { FactKind, Status } from '../../clinical/language/index.js';
import type { Code } from '../../clinical/terminology/index.js';

export type { Code, Evidence, FactKind, Status };

export interface Message {
  /** A patient's message and the question that it answers share a number. The first is 1. */
  turn: number;
  from: 'patient' | 'agent';
  text: string;
}

/** The reply of `GET /api/intake` and `POST /api/intake/turns`. */
export interface IntakeView {
  status: 'asking' | 'emergency' | 'done' | 'stopped';
  /** Plain text. Lines that begin with "• " are a list. */
  message: string;
  asks: { linkId: string; text: string; code?: Code; instance?: number }[];
  /** Answers to tap. Each is sent as it is spelt here; free text is always welcome too. */
  choices: string[];
  /**
   * `one`: a tap sends the choice. `scale`: the same, for the choices "0" to "10".
   * `many`: the `text` of each of `asks` is a tick box, and the ticked ones are sent one a line; `choices` send at once.
   */
  input: 'one' | 'many' | 'scale';
  /** Ways out of any question, sent like a choice: "Not sure", "Skip", "Why do you ask?". */
  asides: string[];
  /** From 0 to 1. */
  progress: number;
  /** Send it back with the answer, so that a second tab's answer goes to the question that it saw. */
  turn: number;
  /** Who reads the answers, that nobody reads live, and whom to call. The first `message` begins with it. */
  notice: string;
  /** The advice to get help, from the first red flag on. */
  alert?: string;
  /** What has been understood so far, in the patient's terms. Empty once finished. */
  noted: { label: string; text: string }[];
  /** The messages before `message`. Empty once finished. */
  transcript: Message[];
}

export interface TurnRequest {
  /** Chosen by the sender, and the same on a retry. */
  id: string;
  text: string;
  turn?: number;
}

export type Stage = 'invited' | 'answering' | 'ready' | 'signed' | 'rejected' | 'retracted';

export interface PatientBanner {
  id: string;
  name: string;
  birthDate?: string;
  gender?: string;
}

/** One row of `GET /api/worklist`, which answers `{ items }`, most urgent first. */
export interface WorklistItem {
  taskId: string;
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

export interface ReviewFact extends ListedFact {
  dropped: boolean;
  /** The chart has it already, so signing will not write it again. */
  onChart: boolean;
  parts: ReviewFact[];
}

export interface ReviewSection {
  id: string;
  title: string;
  /** `cites` holds ids of facts or of their parts. A section that the clinician wrote is one sentence without any. */
  sentences: { text: string; cites: string[] }[];
  /** `built-in`, `clinician` or a model's name. */
  engine: string;
  prompt?: string;
  /** The clinician wrote this section. */
  edited: boolean;
  /** Its facts have changed since the clinician wrote it. It must be saved again or reset before signing. */
  outdated: boolean;
}

export type Settlement = 'keep-chart' | 'use-intake';

export interface Conflict {
  id: string;
  /** The fact that disagrees with the chart. */
  fact: string;
  /** `edit`: the patient has changed a fact since a reviewer edited it, and `chartSays` describes that edit. */
  against: 'chart' | 'edit';
  patientSays: string;
  chartSays: string;
  /** What each choice would do, as a button's label. */
  choices: Record<Settlement, string>;
  settled?: Settlement;
}

/** The reply of `GET /api/reviews/{taskId}` and `POST /api/reviews/{taskId}/edits`. */
export interface ReviewView {
  taskId: string;
  stage: Stage;
  priority: WorklistItem['priority'];
  patient: PatientBanner;
  /** `confirmed`: the patient agreed the summary. `stopped`: they finished early. `unfinished`: they may still answer. */
  ending: 'confirmed' | 'stopped' | 'unfinished';
  /** Goes back with every edit, and as the valueString of `draftVersion` in `$sign`. A stale one is 409. */
  draftVersion: string;
  transcript: Message[];
  redFlags: { label: string; evidence: Evidence }[];
  /** Every section, in order. One with nothing to say has no sentences. */
  note: ReviewSection[];
  facts: ReviewFact[];
  conflicts: Conflict[];
  /** Where a model failed, or worked with no rules behind it. */
  notices: string[];
  modelUse: AgentUse[];
  /** For each kind, the `url` to give `GET /fhir/ValueSet/$expand?url=&filter=&count=`. */
  valueSets: Record<FactKind, string>;
  /** Once it is signed, rejected or retracted. */
  closed?: { by: string; at: string; reason?: string };
}

export type DraftEdit =
  | { action: 'drop' | 'restore' | 'confirm'; fact: string }
  | { action: 'set-status'; fact: string; status: Status }
  | { action: 'set-value'; fact: string; value: string }
  | { action: 'recode'; fact: string; system: string; code: string }
  /** With a code, or else uncoded `text`. `detail` is an allergy's reaction, a medicine's dose or the relative. */
  | { action: 'add'; kind: FactKind; status: Status; system?: string; code?: string; text?: string; detail?: string }
  | { action: 'write-section'; section: string; text: string }
  | { action: 'reset-section'; section: string }
  | { action: 'settle'; conflict: string; choice: Settlement };

export interface EditRequest {
  draftVersion: string;
  edit: DraftEdit;
}
