// What a minor picture leaves out of a history. Anything at all rules self-care out.
import type { Terminology } from '../../../clinical/terminology/index.js';
import type { History, HistoryFinding } from '../history.js';
import { ABOUT, type Holding, redFlagScreenOf } from '../red-flags/index.js';
import type { Picture } from './guidance.js';

function explains(picture: Picture, { concept }: HistoryFinding, terminology: Terminology): boolean {
  if (!concept) return false;
  return picture.bare.includes(concept.id) || picture.explains.some((id) => terminology.isA(concept.id, id));
}

/** The words of each symptom that none of the pictures explains, and of each clause that was not understood. */
export function unexplainedBy(pictures: Holding<Picture>[], history: History, terminology: Terminology): string[] {
  const symptoms = history.findings
    .filter(({ kind, status }) => kind === 'symptom' && status !== 'absent')
    .filter((finding) => !pictures.some(({ rule }) => explains(rule, finding, terminology)));
  const wordingIds = pictures.flatMap(({ rule, grounds }) => [ABOUT + rule.id, ...grounds.map(({ id }) => id)]);
  const unread = history.accounts.flatMap(({ text, language, reading }) =>
    redFlagScreenOf(language).leftOver(text, reading, wordingIds),
  );
  return [...symptoms, ...unread].map(({ quote }) => quote);
}
