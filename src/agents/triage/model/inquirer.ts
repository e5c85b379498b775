import { z } from 'zod';
import { BASE_LANGUAGE } from '../../../clinical/language/index.js';
import type { ModelOutcome, Models } from '../../model/index.js';
import type { RankedDepartment } from '../departments/index.js';
import type { History } from '../history.js';
import type { InquiryQuestion } from '../inquiry/index.js';
import { describeHistory, guidanceOn } from './input.js';

const MOST_QUESTIONS = 25;
const LEADING = 3;

const REPLY = z.strictObject({ question: z.string() });

/** The model chooses among the guidance's questions, so a patient reads only wording that a clinician can review. */
export function chooseWithModel(
  history: History,
  ranked: RankedDepartment[],
  candidates: InquiryQuestion[],
  models: Models,
  { guidance = true }: { guidance?: boolean },
): Promise<ModelOutcome<InquiryQuestion | undefined>> {
  const offered = candidates.slice(0, MOST_QUESTIONS).toSorted((a, b) => a.id.localeCompare(b.id));
  return models.run({
    agent: 'triage',
    step: 'inquirer',
    schema: REPLY,
    input: {
      history: describeHistory(history),
      candidates: ranked.slice(0, LEADING).map(({ department }) => department.secondary ?? department.primary),
      guidance: guidance ? guidanceOn(ranked) : null,
      questions: offered.map(({ id, text }) => ({ id, text: text[BASE_LANGUAGE] })),
    },
    check(reply, reject) {
      const question = offered.find(({ id }) => id === reply.question);
      if (!question) reject(`${JSON.stringify(reply.question)} is not the id of one of the questions.`);
      return question;
    },
  });
}
