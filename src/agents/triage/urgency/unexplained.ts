// What a minor picture leaves out of a history. Anything at all rules self-care out.
import type { Terminology } from '../../../clinical/terminology/index.js';
import type { History } from '../history.js';
import { type Holding, redFlagScreenOf } from '../red-flags/index.js';
import type { Picture } from './guidance.js';

/** The words of each symptom that none of the pictures explains, and of each clause that was not understood. */
export function unexplainedBy(pictures: Holding<Picture>[], history: History, terminology: Terminology): string[] {
  const explained = pictures.flatMap(({ rule }) => rule.explains);
  const symptoms = history.findings
    .filter(({ kind, status }) => kind === 'symptom' && status !== 'absent')
    .filter(({ concept }) => !concept || !explained.some((id) => terminology.isA(concept.id, id)));
  const signs = pictures.flatMap(({ grounds }) => grounds.map(({ id }) => id));
  const unread = history.accounts.flatMap(({ text, language, reading }) =>
    redFlagScreenOf(language).leftOver(text, reading, signs),
  );
  return [...symptoms, ...unread].map(({ quote }) => quote);
}
