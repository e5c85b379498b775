import type { Terminology } from '../../../clinical/terminology/index.js';
import { isNoKnownAllergy } from '../findings.js';
import { entriesIn, filedKindOf } from '../on-file.js';
import type { Ask, ReadExchange, Update } from '../update.js';

/**
 * A reply to a list on file. Its "no" is about the list and denies nothing, and naming an entry, as in "the penicillin
 * is wrong", does not affirm it. Such an entry is then asked about alone.
 */
export function answerOnFile(
  { field }: Ask,
  { text, reading }: ReadExchange,
  volunteered: Update[],
  terminology: Terminology,
): Update[] {
  const entries = entriesIn(field, terminology);
  const isBareMention = (update: Update): boolean =>
    update.type === 'finding' &&
    update.kind === filedKindOf(field) &&
    update.status === 'present' &&
    !update.parts?.dose &&
    !update.parts?.reaction &&
    // What is excepted may be an entry under another name, such as "the blood thinner".
    (reading.hasReservation === true ||
      entries.some(({ concept, text: name }) =>
        concept ? concept === update.concept : name.toLowerCase().includes(update.text.toLowerCase()),
      ));
  const isAboutTheList = (update: Update): boolean =>
    update.type === 'complete' || (update.type === 'finding' && isNoKnownAllergy(update));
  const kept = volunteered.filter((update) => !isBareMention(update) && !isAboutTheList(update));
  const isUnexplained = reading.hasReservation === true && kept.length === 0;
  const hasReservation = isUnexplained || reading.unread.length > 0 || volunteered.some(isBareMention);
  return hasReservation ? [...kept, { type: 'words', quote: text }] : kept;
}
