import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Questionnaire, QuestionnaireItem } from '@medplum/fhirtypes';
import { z } from 'zod';
import { canonical } from '../../core/canonical.js';
import { listContent, readContent } from '../../core/content.js';
import { digestOf } from '../../core/digest.js';
import { AnteroomError } from '../../core/errors.js';
import { assemble, canonicalOf } from './assemble.js';
import { ownExtension, sdcExtension } from './extensions.js';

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

function readForms(folder: string, siteDir: string | undefined): Questionnaire[] {
  const siteFolder = siteDir && join(siteDir, folder);
  const paths = [...listContent(folder), ...(siteFolder && existsSync(siteFolder) ? listContent(siteFolder) : [])];
  const forms = paths.map((path) => readContent(path, FORM) as unknown as Questionnaire);
  return [...new Map(forms.map((form) => [form.url, form])).values()];
}

/** The root with these screeners as its last modules before the summary. */
function withScreeners(root: Questionnaire, names: string[], screeners: Questionnaire[]): Questionnaire {
  const modules = [...new Set(names.map((name) => name.toLowerCase()))].map((name): QuestionnaireItem => {
    const url = screeners.find(({ id }) => id?.toLowerCase() === name)?.url;
    if (!url) {
      const known = screeners.map(({ id }) => id).join(', ');
      throw new AnteroomError('invalid', `ANTEROOM_SCREENERS names ${name}, and the screeners are ${known}.`);
    }
    const extension = [{ url: sdcExtension('subQuestionnaire'), valueCanonical: url }];
    return { linkId: `include.${name}`, type: 'display', extension };
  });
  if (modules.length === 0) return root;
  const extension = [{ url: ownExtension('note-section'), valueCode: 'screeners' }];
  const group: QuestionnaireItem = { linkId: 'screeners', text: 'Screeners', type: 'group', extension, item: modules };
  const { item = [] } = root;
  const summary = item.findIndex(({ linkId }) => linkId === 'review');
  return { ...root, item: item.toSpliced(summary < 0 ? item.length : summary, 0, group) };
}

/**
 * Reads the shipped forms, and over them a site's own: one with the same `url` replaces ours. `screenerNames` are the
 * ids of those in `screeners/` that the intake is to include.
 */
export function loadForms(siteDir?: string, screenerNames: string[] = []): FormLibrary {
  const screeners = readForms(join('questionnaires', 'screeners'), siteDir);
  const forms = [...readForms('questionnaires', siteDir), ...screeners];
  const root = forms.find(({ url }) => url === INTAKE_URL);
  if (!root) throw new AnteroomError('invalid', `questionnaires: no form has the url ${INTAKE_URL}`);
  const assembled = assemble(withScreeners(root, screenerNames, screeners), (wanted) =>
    forms.find((form) => form.url === wanted || canonicalOf(form) === wanted),
  );
  const digest = digestOf(assembled, 10);
  return { forms, intake: { ...assembled, id: `${root.id}-${digest}`, version: `${assembled.version}-${digest}` } };
}
