// How each kind of EHR differs. docs/ehr.md describes the files.
import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { z } from 'zod';
import { listContent, readContent } from '../../core/content.js';
import { AnteroomError } from '../../core/errors.js';
import { memoize } from '../../core/memoize.js';
import type { EhrContext } from './context.js';

const words = z.array(z.string().regex(/^\S+$/)).default([]);
const search = z.record(z.string(), z.string());

const WRITE_RULES = z.strictObject({
  /** The only elements to send, as `code` or `context.period`. All, if left out. */
  elements: z.array(z.string()).optional(),
  fixed: z.record(z.string(), z.json()).default({}),
  contentType: z.string().optional(),
  needsEncounter: z.boolean().default(false),
  needsCoding: z.boolean().default(false),
  takesNoKnownAllergy: z.boolean().default(false),
  /** Whether it takes a Condition that may be over, and so is no entry for a problem list. */
  takesPastIllness: z.boolean().default(false),
  /** Shown beside a write that was sent. */
  remark: z.string().optional(),
});

const VENDOR = z.strictObject({
  name: z.string(),
  scopes: z.strictObject({ read: words, staff: words }),
  /** What each search needs beside `patient`. */
  searches: z.strictObject({
    AllergyIntolerance: search,
    Condition: search,
    MedicationRequest: search,
    MedicationStatement: search.optional(),
    DocumentReference: search,
    Encounter: search.optional(),
  }),
  outcomeCodes: z.strictObject({ noResults: words, duplicate: words }).prefault({}),
  /** It keeps our identifiers, and honours If-None-Exist. */
  conditionalCreate: z.boolean().default(false),
  writes: z
    .partialRecord(
      z.enum([
        'QuestionnaireResponse',
        'DocumentReference',
        'AllergyIntolerance',
        'Condition',
        'MedicationStatement',
        'Observation',
        'Procedure',
        'FamilyMemberHistory',
        'ServiceRequest',
      ]),
      WRITE_RULES,
    )
    .refine((writes) => 'DocumentReference' in writes, 'must include DocumentReference'),
});

export type Vendor = z.output<typeof VENDOR>;
export type WriteRules = z.output<typeof WRITE_RULES>;

const load = memoize((siteDir): ReadonlyMap<string, Vendor> => {
  const own = siteDir && existsSync(join(siteDir, 'vendors')) ? listContent(join(siteDir, 'vendors')) : [];
  const paths = [...listContent('guidance/vendors'), ...own];
  return new Map(paths.map((path) => [parse(path).name, readContent(path, VENDOR)]));
});

/** By id. A site's own `vendors/` folder adds to the shipped ones, or replaces them. */
export function vendorsOf({ settings }: EhrContext): ReadonlyMap<string, Vendor> {
  return load(settings.siteDir ?? '');
}

export function vendorNamed(context: EhrContext, id: string): Vendor {
  const vendors = vendorsOf(context);
  const vendor = vendors.get(id);
  if (vendor) return vendor;
  throw new AnteroomError('invalid', `There is no vendor "${id}". Choose from ${[...vendors.keys()].join(', ')}.`);
}
