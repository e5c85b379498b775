import type { Coding, Questionnaire } from '@medplum/fhirtypes';
import { z } from 'zod';
import { CHART_CODES } from '../../../agents/intake/index.js';
import { REFERRAL } from '../../../agents/triage/index.js';
import { radiologyCodes } from '../../../agents/radiology/index.js';
import { itemsOf, loadForms, optionsOf } from '../../../clinical/forms/index.js';
import type { Code, Terminology } from '../../../clinical/terminology/index.js';
import { VITAL_SIGN_CODES } from '../../../clinical/vital-signs.js';
import { canonical, LOINC } from '../../../core/canonical.js';
import { readContent } from '../../../core/content.js';
import { type MapFile, readMapFiles } from './map-files.js';

export const TOPICS = canonical('CodeSystem', 'topic');

const NOTE = z.object({
  sections: z.record(z.string(), z.object({ loinc: z.string().optional(), display: z.string().optional() })),
});

function codingsIn(form: Questionnaire): Coding[] {
  const ofItems = itemsOf(form).flatMap((item) => [
    ...(item.code ?? []),
    ...optionsOf(item, form).flatMap(({ valueCoding }) => valueCoding ?? []),
  ]);
  return [...(form.code ?? []), ...ofItems];
}

/** Every code that the product ships, with each name that it is shipped under. A site's own forms are no part of it. */
export function shippedCodes(terminology: Terminology, maps: MapFile[] = readMapFiles()): Code[] {
  const sections = Object.values(readContent('guidance/en/note.yaml', NOTE).sections);
  const codings: Coding[] = [
    ...terminology.concepts.map(({ coding }) => coding),
    ...terminology.topics.map(({ id, display }) => ({ system: TOPICS, code: id, display })),
    ...loadForms().forms.flatMap(codingsIn),
    ...sections.map(({ loinc, display }) => ({ system: LOINC, code: loinc, display })),
    ...CHART_CODES,
    REFERRAL,
    ...VITAL_SIGN_CODES,
    ...radiologyCodes(),
    ...maps.flatMap(({ system, targets }) =>
      Object.entries(targets).map(([code, { display }]) => ({ system, code, display })),
    ),
  ];
  const codes = codings.flatMap(({ system, code, display = '' }) => (system && code ? { system, code, display } : []));
  return [...new Map(codes.map((code) => [JSON.stringify(code), code])).values()];
}
