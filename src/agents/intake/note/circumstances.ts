// What a reader must know about how the history was taken.
import type { Sheet } from '../../../clinical/forms/index.js';
import { BASE_LANGUAGE } from '../../../clinical/language/index.js';
import type { IntakeContent } from '../content.js';
import { unreadTurns } from '../listen/language.js';
import { type FiledKind, unavailableLists } from '../on-file.js';
import { respondentNotice } from '../respondent.js';
import { fill } from '../wording.js';
import type { Sentence, Writing } from './writing.js';

const LANGUAGE_NAMES = new Intl.DisplayNames(BASE_LANGUAGE, { type: 'language' });

function unreadNotice({ response }: Sheet, { noteWording: { phrases } }: IntakeContent): string[] {
  const turns = unreadTurns(response);
  const template = turns.length === 1 ? phrases.unreadMessage : phrases.unreadMessages;
  return turns.length > 0 ? [fill(template, { list: turns.join(', ') })] : [];
}

export const unavailableNotice = (kind: FiledKind, { noteWording }: IntakeContent): string =>
  fill(noteWording.phrases.listUnavailable, { list: noteWording.lists[kind] });

/** For the worklist and the review: what could not be read, and what could not be fetched. */
export function interviewNotices(sheet: Sheet, content: IntakeContent): string[] {
  return [...unreadNotice(sheet, content), ...unavailableLists(sheet).map((kind) => unavailableNotice(kind, content))];
}

export function circumstances(writing: Writing): Sentence[] {
  const { sheet, noteWording } = writing;
  const { language = BASE_LANGUAGE } = sheet.response;
  const spoken = fill(noteWording.phrases.language, { language: LANGUAGE_NAMES.of(language) ?? language });
  const lines = [
    respondentNotice(sheet.response),
    language !== BASE_LANGUAGE && spoken,
    ...unreadNotice(sheet, writing),
  ];
  return lines.flatMap((text) => (text ? { text, cites: [] } : []));
}
