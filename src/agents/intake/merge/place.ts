import type { Answer } from '../../../clinical/forms/index.js';
import type { Place } from '../../../clinical/language/index.js';
import type { Concept, Terminology } from '../../../clinical/terminology/index.js';
import { amendMeaning, MEANING } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import { areRelated, implies, siteOf } from '../findings.js';
import type { Merging } from './merging.js';

/** Where a symptom is: as recorded, or else the site that its concept names. */
export function placeOf(answer: Answer, concept: Concept | undefined, terminology: Terminology): Place {
  const composed = concept?.composes && terminology.get(concept.composes.site);
  return { concept: siteOf(answer, terminology) ?? composed, side: MEANING.get(answer)?.side };
}

/** Sharpens where a symptom is. False for another part of the body, or the other side unless that is a correction. */
export function narrowPlace(
  answer: Answer,
  concept: Concept | undefined,
  place: Place,
  { content: { terminology }, heard }: Merging,
): boolean {
  const known = placeOf(answer, concept, terminology);
  const isElsewhere = known.concept && place.concept && !areRelated(known.concept, place.concept, terminology);
  const isOtherSide = known.side && place.side && known.side !== place.side && !heard.corrects;
  if (isElsewhere || isOtherSide) return false;
  const site = implies(known.concept, place.concept, terminology) ? known.concept : (place.concept ?? known.concept);
  setPlace(answer, { concept: site, side: place.side ?? known.side });
  return true;
}

export function setPlace(answer: Answer, { concept, side }: Place): void {
  amendMeaning(answer, { site: concept && `${concept.coding.system}|${concept.coding.code}`, side });
}

/** The same sensation in another place: knee pain, corrected to the ankle, is ankle pain. */
export function movedTo(concept: Concept, site: Concept, terminology: Terminology): Concept {
  if (!concept.composes || terminology.isA(site.id, concept.composes.site)) return concept;
  const { finding } = concept.composes;
  const candidates = terminology.concepts.filter(
    ({ composes }) => composes?.finding === finding && terminology.isA(site.id, composes.site),
  );
  const closest = candidates.find((one) =>
    candidates.every((other) => terminology.isA(one.composes?.site ?? '', other.composes?.site ?? '')),
  );
  return closest ?? terminology.get(finding);
}

/** Whether a place leaves nothing to ask: a side where there are two, and more than "the back" or "the belly". */
export function isExact({ concept, side }: Place, { complaintRules }: IntakeContent): boolean {
  return (
    side !== undefined || (concept !== undefined && !concept.paired && !complaintRules.vagueSites.includes(concept.id))
  );
}
