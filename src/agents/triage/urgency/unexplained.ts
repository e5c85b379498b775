// What a minor picture leaves out of a history. Anything at all rules self-care out.
import { BASE_LANGUAGE } from '../../../clinical/language/index.js';
import type { History } from '../history.js';
import { ABOUT, type Holding, redFlagScreenOf } from '../red-flags/index.js';
import { affirmedIn } from './answers.js';
import type { Picture, UrgencyGuidance } from './guidance.js';

/** The words of each symptom and each yes that no picture explains, and of each clause that was not understood. */
export function unexplainedBy(pictures: Holding<Picture>[], history: History, guidance: UrgencyGuidance): string[] {
  const isExplained = (concept?: string): boolean =>
    concept !== undefined &&
    pictures.some(
      ({ rule }) => rule.bare.includes(concept) || rule.explains.some((id) => guidance.terminology.isA(concept, id)),
    );
  const symptoms = history.findings.filter(
    ({ kind, status, concept }) => kind === 'symptom' && status !== 'absent' && !isExplained(concept?.id),
  );
  const answers = affirmedIn(history, guidance)
    .filter(({ id, concept }) => !isExplained(concept) && !pictures.some(({ rule }) => rule.answers.includes(id)))
    .map(({ id, text }) => text[BASE_LANGUAGE] ?? id);
  const wordingIds = pictures.flatMap(({ rule, grounds }) => [ABOUT + rule.id, ...grounds.map(({ id }) => id)]);
  const unread = history.accounts.flatMap(({ text, language, reading }) =>
    redFlagScreenOf(language).leftOver(text, reading, wordingIds),
  );
  return [...[...symptoms, ...unread].map(({ quote }) => quote), ...answers];
}
