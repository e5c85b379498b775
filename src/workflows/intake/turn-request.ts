// Checks what the patient's page sends. A message that cannot be taken as it is may still tell of an emergency.
import { z } from 'zod';
import { fill, type IntakeContent } from '../../agents/intake/index.js';
import { AnteroomError } from '../../core/errors.js';
import { parseAs } from '../../core/parse.js';
import { typedText } from '../text.js';
import type { TurnRequest } from './patient-views.js';

const LONGEST_MESSAGE = 4000;
/** Of a longer message, half of this from each end is screened. */
const LONGEST_SCREENED = 10_000;

const TURN_REQUEST = z.object({
  id: typedText(200),
  text: typedText(LONGEST_MESSAGE),
  turn: z.int().min(1).optional(),
});
const ANY_TEXT = TURN_REQUEST.extend({ text: z.string() });

export interface CheckedTurn extends TurnRequest {
  /** Thrown unless the text raises a red flag. Nothing else is read from it. */
  refusal?: AnteroomError;
}

function screenable(text: string): string {
  const half = LONGEST_SCREENED / 2;
  const ends = text.length > LONGEST_SCREENED ? `${text.slice(0, half)}\n…\n${text.slice(-half)}` : text;
  return ends.replace(/(?!\n)[\p{Cc}\p{Cs}\p{Cn}]/gu, ' ').trim();
}

/** A refusal is in the interview's language, and says whom to call. */
export function checkTurn(body: unknown, { wording }: IntakeContent): CheckedTurn {
  try {
    return parseAs(TURN_REQUEST, body, `${wording.emergencyLine} ${wording.notAccepted}`);
  } catch (error) {
    const { data: request } = ANY_TEXT.safeParse(body);
    const text = screenable(request?.text ?? '');
    if (!request || !text || !(error instanceof AnteroomError)) throw error;
    const tooLong = fill(wording.tooLong, { most: LONGEST_MESSAGE.toLocaleString(wording.layout.locale) });
    const isTooLong = request.text.trim().length > LONGEST_MESSAGE;
    const refusal = isTooLong ? new AnteroomError('invalid', `${tooLong} ${wording.emergencyLine}`) : error;
    return { ...request, text, refusal };
  }
}
