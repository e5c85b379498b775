// What the patient's page receives and sends. docs/intake.md describes the requests.
import type { OfferedLanguage, Respondent } from '../../agents/intake/index.js';
import type { Code } from '../../clinical/terminology/index.js';

export type { OfferedLanguage, Respondent };

export interface Message {
  /** A patient's message and the question that it answers share a number. The first is 1. */
  turn: number;
  from: 'patient' | 'agent';
  text: string;
  /** The name of the member of staff who typed it. */
  typedBy?: string;
}

interface Surroundings {
  /** BCP 47. Every text of the view is in it. In an intake it may change with any turn. */
  language: string;
  languages: OfferedLanguage[];
  /** How long a shared tablet may lie untouched before it clears itself. */
  idleSeconds: number;
}

/** The reply of `GET /api/intake/page?language=`, which needs no token. */
export interface PageView extends Surroundings {
  /** Whom to call. */
  emergency: string;
  /** The page's own words, from guidance/LANGUAGE/page.yaml. English stands in for any that are missing. */
  labels: Record<string, string>;
}

/** The body of `POST /api/intake/preferences`. It is no turn: the reply puts the open question again. */
export interface PreferencesRequest {
  language?: string;
  respondent?: Respondent;
}

/** The reply of `GET /api/intake`, `POST /api/intake/turns` and `POST /api/intake/preferences`. */
export interface IntakeView extends Surroundings {
  /** What the writer is to the patient. Missing until they have chosen, or it has been noticed. */
  respondent?: Respondent;
  /** The answers to "who is answering?", with the patient first. */
  respondents: { code: Respondent; label: string }[];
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
