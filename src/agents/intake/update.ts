import type { AnswerValue, Field, Answer, Sheet } from '../../clinical/forms/index.js';
import type { Context, Intent, Place, Reading } from '../../clinical/language/index.js';
import type { Concept } from '../../clinical/terminology/index.js';
import type { Doubt, Engine, Meaning, Unavailable } from './annotations.js';
import type { Part, Standing } from './items.js';

/** One thing that a question asks about. */
export interface Ask {
  field: Field;
  /** The reading that the patient is asked to confirm, which is an answer of `field`. */
  doubted?: Answer;
}

/** Which item an update is for. A SOCRATES item is found by its repetition, or by the symptom that it is `about`. */
export interface Target {
  linkId: string;
  instance?: number;
  about?: Concept;
}

export interface PartValue {
  value: AnswerValue;
  quote: string;
  wording?: string;
}

interface Attributed {
  /** The model that gave it. */
  by?: Engine;
}

export interface FindingUpdate extends Standing, Attributed {
  type: 'finding';
  quote: string;
  concept?: Concept;
  /** The words that name it. */
  text: string;
  doubt?: Doubt;
  place?: Place;
  parts?: Partial<Record<Part, PartValue>>;
}

export interface AnswerUpdate extends Target, Attributed, Pick<Meaning, 'wording' | 'gist'> {
  type: 'answer';
  quote: string;
  value: AnswerValue;
  place?: Place;
  /** Words of the same answer that `wording` does not cover. */
  remarks?: string[];
}

/** A change that an engine proposes. Each cites the patient's words, and code decides what becomes of it. */
export type Update =
  | FindingUpdate
  | AnswerUpdate
  | (Target & { type: 'unavailable'; quote: string; reason: Unavailable })
  /** A list has no more entries than those given. */
  | (Target & { type: 'complete'; quote: string })
  /** The patient wants to answer this item again. */
  | (Target & { type: 'reopen'; quote: string })
  /** The words are at odds with the entry that is being followed up. */
  | { type: 'contradiction'; quote: string; entry: Answer; stopped?: boolean }
  | { type: 'remark'; quote: string; about?: Concept }
  | { type: 'words'; quote: string };

/** What an engine made of one message. */
export interface Interpretation {
  engine: string;

  updates: Update[];
  intent?: Intent;
  /** The message takes back something said earlier. */
  corrects: boolean;
}

/** A message, and the place in the interview where it was sent. */
export interface Exchange {
  sheet: Sheet;
  asks: Ask[];
  text: string;
  /** It answers an earlier question than the latest, as from a second tab. */
  isLate?: boolean;
}

export interface ReadExchange extends Exchange {
  context: Context;
  reading: Reading;
}
