// Signs that a mention is only read about, foreseen or asked for.
import type { Claim, Scene } from '../scene.js';
import { isPresupposed } from '../scope.js';
import { after, before } from '../span.js';
import { leadOf } from './lead.js';

/** "The leaflet mentions X", "they would expect X". */
export function isHearsay({ passage }: Scene, item: Claim): boolean {
  const lead = leadOf(passage, item);
  const rest = after(item, passage.clauseOf(item));
  if (isPresupposed(passage, item)) return passage.has('scope.feared', lead) && passage.has('misgiving.foreseen', rest);
  // "Imagine I have X" runs on into a clause of its own.
  const runsOn = passage.clauseOf(lead).link === 'subject';
  const isSupposed = runsOn && passage.has('misgiving.supposing', { from: Math.max(0, lead.from - 2), to: lead.from });
  const own = passage.cues('person.selfHas', lead).at(-1);
  return (
    isSupposed ||
    passage.has(['misgiving.unreal', 'misgiving.supposing'], own ? after(own, lead) : lead) ||
    passage.has('misgiving.paperwork', rest)
  );
}

/** "Could you say that I had X". */
export function isRequested({ passage }: Scene, item: Claim): boolean {
  const lead = before(item, passage.clauseOf(item).sentence);
  const addressed = passage.cue('misgiving.addressed', lead);
  return addressed !== undefined && !isPresupposed(passage, item) && passage.has('scope.order', after(addressed, lead));
}
