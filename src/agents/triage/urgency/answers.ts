// What a yes to one of the Inquirer's questions adds to a history.
import type { History } from '../history.js';
import type { InquiryQuestion } from '../inquiry/index.js';
import type { Sign } from '../red-flags/index.js';
import type { UrgencyGuidance } from './guidance.js';

export function affirmedIn({ answers }: History, { questions }: UrgencyGuidance): InquiryQuestion[] {
  return questions.filter(({ id }) => answers[id] === 'present');
}

/** A yes is no quotation, so these signs have none. */
export function signsOfAnswers(history: History, guidance: UrgencyGuidance): Sign[] {
  const { terminology, redFlags } = guidance;
  return affirmedIn(history, guidance).flatMap(({ id: question, concept }) =>
    [...redFlags.signs]
      .filter(
        ([, { answers, concepts }]) =>
          answers.includes(question) || concepts.some((each) => concept && terminology.isA(concept, each)),
      )
      .map(([id]) => ({ id, quote: '' })),
  );
}
