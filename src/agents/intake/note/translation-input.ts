// What the Translation Agent's model is given: the finished answers, and never the chat.
import type { Sheet } from '../../../clinical/forms/index.js';
import { MEANING, unavailableOf } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import { ASPECT_ITEMS, LINK } from '../items.js';
import { findAnswer } from '../review/edits.js';
import { type ListedFact, listFacts } from '../review/facts.js';
import type { NoteSection } from './note.js';
import { remarksOn } from './writing.js';

export interface Stated {
  id: string;
  section: string;
  label: string;
  status?: string;
  value?: string;
  /** The value in clinical terms, where the built-in reader has them. */
  wording?: string;
  /** More that the patient said about it. */
  added?: string;
  /** The answer is "nothing", or there is none. */
  isNone?: boolean;
  /** The id of the complaint or entry that it describes. */
  of?: string;
}

export interface TranslationInput {
  patient: { age?: number; sex?: string };
  facts: Stated[];
  /** The ids that the text must cover. */
  cover: string[];
}

function stated(facts: ListedFact[], sheet: Sheet, of?: string): Stated[] {
  return facts.flatMap(({ id, section, label, status, value, unavailable, doubt, parts }) => {
    const { field, answer = {} } = findAnswer(sheet, id) ?? {};
    const { wording, gist } = MEANING.get(answer) ?? {};
    const fact: Stated = {
      id,
      section,
      label,
      status: doubt ? 'unconfirmed' : status,
      value: value && field?.item.linkId === ASPECT_ITEMS.severity ? `${value}/10` : (value ?? unavailable),
      wording,
      added: remarksOn(answer),
      isNone: gist === 'none' || unavailableOf(answer) !== undefined || undefined,
      of,
    };
    return [fact, ...stated(parts, sheet, id)];
  });
}

export function translationInput(sheet: Sheet, builtIn: NoteSection, content: IntakeContent): TranslationInput {
  return {
    patient: { age: sheet.values(LINK.age)[0]?.valueInteger, sex: sheet.values(LINK.sex)[0]?.valueCoding?.code },
    facts: stated(listFacts(sheet, content), sheet),
    cover: [...new Set(builtIn.sentences.flatMap(({ cites }) => cites))],
  };
}
