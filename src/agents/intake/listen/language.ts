// Which language reads a message, and when the interview follows the patient into it.
import { type Extensible, recordExtension, type Sheet } from '../../../clinical/forms/index.js';
import { BASE_LANGUAGE, identifyLanguage } from '../../../clinical/language/index.js';
import { type IntakeContent, offeredLanguage } from '../content.js';
import type { ReadExchange } from '../update.js';

/** On the response: a message in a language that no engine could read or screen. */
export const UNREAD = recordExtension<{ turn: number }>('unread-message');

export const unreadTurns = (response: Extensible): number[] => UNREAD.all(response).map(({ turn }) => turn);

/** Undefined for a language that is not on offer. */
export function languageOf(text: string, { response }: Sheet, content: IntakeContent): string | undefined {
  const { code, known } = identifyLanguage(text, offeredLanguage(content, response.language) ?? BASE_LANGUAGE);
  return known ? offeredLanguage(content, code) : undefined;
}

/** An "OK", or a name and a dose copied from a packet, does not show which language someone prefers. */
export function showsPreference({ text, context, reading }: ReadExchange): boolean {
  const isCopied = ['medication', 'dose', 'allergy', 'condition'].includes(context.expects ?? '');
  const isBareReply = reading.intent?.quote === text.replace(/\p{P}+$/u, '');
  return !isCopied && !isBareReply;
}
