import { memoize } from '../../../core/memoize.js';
import { languagesWith, loadGuidance, QUESTION_FILE, wordingOf } from '../departments/index.js';

/** A yes/no question. */
export interface InquiryQuestion {
  id: string;
  /** The concept that a yes affirms and a no denies. */
  concept?: string;
  /** By language code. */
  text: Record<string, string>;
}

export const wordedQuestion: (id: string) => InquiryQuestion = memoize((id) => ({
  id,
  concept: loadGuidance().questions.get(id)?.concept,
  text: Object.fromEntries(languagesWith(QUESTION_FILE).map((language) => [language, wordingOf(id, language)])),
}));

export function listQuestions(): InquiryQuestion[] {
  return [...loadGuidance().questions.keys()].map(wordedQuestion);
}
