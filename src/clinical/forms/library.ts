import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Questionnaire } from '@medplum/fhirtypes';
import { z } from 'zod';
import { canonical } from '../../core/canonical.js';
import { listContent, readContent } from '../../core/content.js';
import { digestOf } from '../../core/digest.js';
import { AnteroomError } from '../../core/errors.js';
import { assemble, canonicalOf } from './assemble.js';

const INTAKE_URL = canonical('Questionnaire', 'intake');
const ITEM_TYPES =
  'group display boolean decimal integer date dateTime time string text url choice open-choice attachment reference quantity';

const ITEM = z.looseObject({
  linkId: z.string().min(1),
  type: z.enum(ITEM_TYPES.split(' ')),
  get item(): z.ZodOptional<z.ZodArray<z.ZodType>> {
    return z.array(ITEM).optional();
  },
});

// Enough to run an interview in the terminal. The server also validates each form as FHIR when it stores it.
const FORM = z.looseObject({
  resourceType: z.literal('Questionnaire'),
  id: z.string(),
  url: z.string(),
  version: z.string(),
  item: z.array(ITEM),
});

export interface FormLibrary {
  /** The forms as their files state them. */
  forms: Questionnaire[];
  /** The assembled intake form. Its id and version change with its content, so that a response can pin it. */
  intake: Questionnaire;
}

/** Reads the shipped forms, and over them a site's own: one with the same `url` replaces ours. */
export function loadForms(siteDir?: string): FormLibrary {
  const siteFolder = siteDir && join(siteDir, 'questionnaires');
  const paths = [
    ...listContent('questionnaires'),
    ...(siteFolder && existsSync(siteFolder) ? listContent(siteFolder) : []),
  ];
  const byUrl = new Map(
    paths.map((path) => readContent(path, FORM)).map((form) => [form.url, form as unknown as Questionnaire]),
  );
  const forms = [...byUrl.values()];
  const root = byUrl.get(INTAKE_URL);
  if (!root) throw new AnteroomError('invalid', `questionnaires: no form has the url ${INTAKE_URL}`);
  const assembled = assemble(root, (wanted) => byUrl.get(wanted) ?? forms.find((form) => canonicalOf(form) === wanted));
  const digest = digestOf(assembled, 10);
  return { forms, intake: { ...assembled, id: `${root.id}-${digest}`, version: `${assembled.version}-${digest}` } };
}
