import { basename } from 'node:path';
import type { ConceptMap, ConceptMapGroupElement } from '@medplum/fhirtypes';
import { z } from 'zod';
import type { Terminology } from '../../../clinical/terminology/index.js';
import { canonical, SNOMED } from '../../../core/canonical.js';
import { listContent, readContent } from '../../../core/content.js';
import { AnteroomError } from '../../../core/errors.js';
import { header, noticesFor, versionOf } from './header.js';

const ids = z.array(z.string()).default([]);
const explained = z.record(z.string(), z.string().min(1)).default({});

const MAP_FILE = z.strictObject({
  title: z.string(),
  description: z.string(),
  valueSet: z.string(),
  system: z.url(),
  targets: z.record(
    z.string(),
    z.strictObject({
      display: z.string().min(1),
      heading: z.boolean().default(false),
      equivalent: ids,
      wider: ids,
      narrower: explained,
      inexact: explained,
    }),
  ),
});

const HEADING = 'The target is a heading, not a billable code: choose one of the codes under it.';

/** A map from our SNOMED CT concepts to one other code system. */
export type MapFile = z.output<typeof MAP_FILE> & { path: string };

export function readMapFiles(): MapFile[] {
  return listContent('terminology/maps').map((path) => ({ ...readContent(path, MAP_FILE), path }));
}

export function conceptMapOf(
  { path, title, description, valueSet, system, targets }: MapFile,
  terminology: Terminology,
): ConceptMap {
  const concepts = new Map(terminology.concepts.map(({ id, coding }) => [id, coding]));
  const elements = new Map<string, Required<Pick<ConceptMapGroupElement, 'code' | 'display' | 'target'>>>();
  for (const [code, { display, heading, ...sources }] of Object.entries(targets)) {
    for (const equivalence of ['equivalent', 'wider', 'narrower', 'inexact'] as const) {
      const listed = sources[equivalence];
      const reasons = Array.isArray(listed) ? listed.map((id) => [id, ''] as const) : Object.entries(listed);
      for (const [id, reason] of reasons) {
        const source = concepts.get(id);
        if (source?.system !== SNOMED) {
          throw new AnteroomError('invalid', `${path}: ${code} names ${id}, which is not a SNOMED CT concept of ours`);
        }
        const element = elements.get(id) ?? { code: source.code, display: source.display, target: [] };
        const comment = `${reason} ${heading ? HEADING : ''}`.trim();
        element.target.push({ code, display, equivalence, ...(comment && { comment }) });
        elements.set(id, element);
      }
    }
  }
  const group = [{ source: SNOMED, target: system, element: [...elements.values()] }];
  return {
    ...header('ConceptMap', basename(path).replace(/\.\w+$/, ''), title, description),
    version: versionOf(group),
    ...noticesFor([SNOMED, system]),
    sourceCanonical: canonical('ValueSet', valueSet),
    group,
  };
}
