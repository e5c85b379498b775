import { z } from 'zod';
import { BASE_LANGUAGE } from '../../../clinical/language/index.js';
import { readContent } from '../../../core/content.js';
import { memoize } from '../../../core/memoize.js';
import { loadGuidance } from './guidance.js';

export const QUESTION_FILE = 'inquiry.yaml';

const loadWordings = memoize((language) => {
  const everyQuestion = z.enum([...loadGuidance().questions.keys()]);
  return readContent(`guidance/${language}/${QUESTION_FILE}`, z.record(everyQuestion, z.string().min(1)));
});

export function wordingOf(question: string, language = BASE_LANGUAGE): string {
  return loadWordings(language)[question] ?? question;
}
