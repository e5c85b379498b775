import type { Context, Quote, Reading } from '../../../clinical/language/index.js';

/** One piece of evidence, such as a fever or a stiff neck. Signs from different turns combine into red flags. */
export interface Sign {
  id: string;
  /** The words that show it, a substring of the message. */
  quote: string;
}

export interface RedFlag {
  /** The rule's id. */
  id: string;
  /** What staff read: "Possible stroke". */
  label: string;
  /** Which advice the patient gets: `crisis` is for suicide and self-harm. */
  advice: 'emergency' | 'crisis';
  /** The words of the latest sign that it rests on. */
  quote: string;
}

export interface Person {
  ageInDays?: number;
  sex?: 'female' | 'male' | 'other';
}

export interface RedFlagScreen {
  /** The signs in one message. `reading` is the reader's for that text and context. */
  findSigns(text: string, reading: Reading, context?: Context): Sign[];
  /** The red flags that these signs, oldest first, add up to. */
  raise(signs: Sign[], person: Person): RedFlag[];
  /** The clauses of `reading.unread` that are neither harmless remarks nor made of these wordings. */
  leftOver(text: string, reading: Reading, wordingIds: string[]): Quote[];
}
