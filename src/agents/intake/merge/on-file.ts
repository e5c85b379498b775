// The patient's word on what the chart has.
import { amendMeaning, ASKING } from '../annotations.js';
import { partIn } from '../findings.js';
import { LIST_ITEMS, type Part } from '../items.js';
import { entriesIn, type FiledEntry, findingAbout } from '../on-file.js';
import { closeAs } from './answers.js';
import { mergeFinding } from './findings.js';
import type { Merging } from './merging.js';

const DETAIL_PARTS: Partial<Record<FiledEntry['kind'], Part>> = { allergy: 'reaction', medication: 'dose' };

function state(merging: Merging, entry: FiledEntry, status: 'present' | 'absent', detail?: string): void {
  const { kind, concept, text } = entry;
  const [quote, part] = [merging.text, DETAIL_PARTS[kind]];
  const parts = part && detail ? { [part]: { value: { valueString: detail }, quote, wording: detail } } : undefined;
  mergeFinding(merging, { type: 'finding', kind, status, concept, text, quote, parts });
  const { answer } = findingAbout(entry, merging.findings()) ?? {};
  for (const one of [answer, answer && part && partIn(answer, part)]) if (one) amendMeaning(one, { origin: 'chart' });
  ASKING.set(entry.answer, { state: 'closed' });
}

/** Only a yes with no reservation confirms a list. An entry that is asked alone takes a no too. */
export function mergeWordOnFile(merging: Merging): void {
  const { sheet, asks, heard, content } = merging;
  const asked = asks.flatMap(({ field, doubted }) =>
    entriesIn(field, content.terminology).filter(({ answer }) => answer === doubted),
  );
  const [first] = asked;
  if (!first || heard.corrects || heard.updates.some(({ type }) => type === 'words')) return;
  const open = asked.filter((entry) => !findingAbout(entry, merging.findings()));
  // Asked alone, an entry is named without its dose, so a yes does not vouch for that.
  if (ASKING.get(first.answer)?.state === 'singly') {
    if (heard.intent !== 'yes' && heard.intent !== 'no') return;
    for (const entry of open) state(merging, entry, heard.intent === 'yes' ? 'present' : 'absent');
  } else if (heard.intent === 'yes') {
    for (const entry of open) state(merging, entry, 'present', entry.detail);
    const list = sheet.field(LIST_ITEMS[first.kind]);
    if (list && heard.updates.length === 0 && open.length > 0) closeAs(merging, list, 'none', merging.text);
  }
}
