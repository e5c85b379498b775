import type { Detail, FactKind, Place, Reading, Status } from '../../clinical/language/index.js';
import type { Concept } from '../../clinical/terminology/index.js';
import type { Person, RedFlag, Sign } from './red-flags/index.js';

/** Free text from the patient, with what the reader of its language made of it. */
export interface Account {
  text: string;
  language: string;
  reading: Reading;
}

export interface HistoryFinding {
  kind: FactKind;
  status: Status;
  concept?: Concept;
  /** The words that name it. */
  text: string;
  quote: string;
  /** A guess that the patient has not confirmed. */
  doubtful?: boolean;
  place?: Place;
  /** The patient came because of it. */
  complaint: boolean;
}

/** The standard history of present illness. The Recipient keeps it, and the other triage agents read nothing else. */
export interface History {
  person: Person;
  /** The opening message first. Taps and bare replies are not accounts. */
  accounts: Account[];
  /** In the order spoken, after corrections. */
  findings: HistoryFinding[];
  /** Onset, severity, temperature, pregnancy and the like. */
  details: Detail[];
  signs: Sign[];
  redFlags: RedFlag[];
  /** The Inquirer's questions so far, by id. One that was skipped is `uncertain`. */
  answers: Record<string, Status>;
  /** Some of it is in a language that no engine here could read. */
  hasUnknownLanguage: boolean;
  /** The patient was asked about danger signs, and has not ruled them all out. */
  hasUncheckedDanger?: boolean;
}
