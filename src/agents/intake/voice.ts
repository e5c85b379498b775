// How the interview speaks: in which language, and whether to the patient or about them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { BASE_LANGUAGE } from '../../clinical/language/index.js';
import { readContent } from '../../core/content.js';
import { fill, type Wording, WORDING } from './wording.js';

/** What `{patient}` stands for: the writer, the writer's child, or anyone else. */
export type Addressee = keyof Wording['patient'];

export interface Voice {
  wording: Wording;
  /** The forms' texts in this voice, by their source text. One that is missing stays as the form has it. */
  formTexts: ReadonlyMap<string, string>;
  /** The words for `{patient}`. */
  patientName: string;
}

const TEXTS = z.record(z.string(), z.string().min(1)).default({});
const FORM_TEXTS = z.strictObject({ texts: TEXTS, aboutPatient: TEXTS });

/** A site's `wording.yaml` is English, and its `wording.zh.yaml` Chinese. */
function readSiteFile<Schema extends z.ZodType>(
  siteDir: string | undefined,
  name: string,
  language: string,
  schema: Schema,
): z.output<Schema> | undefined {
  const path = siteDir && join(siteDir, language === BASE_LANGUAGE ? `${name}.yaml` : `${name}.${language}.yaml`);
  return path && existsSync(path) ? readContent(path, schema) : undefined;
}

/** Reads one language's files, with a site's own entries over them, and gives its voice for each addressee. */
export function loadVoices(language: string, siteDir?: string): Record<Addressee, Voice> {
  const shipped = readContent(`guidance/${language}/interview.yaml`, WORDING);
  const site = readSiteFile(siteDir, 'wording', language, WORDING.partial()) ?? {};
  const forms = [
    readContent(`guidance/${language}/forms.yaml`, FORM_TEXTS),
    readSiteFile(siteDir, 'forms', language, FORM_TEXTS),
  ];

  function voiceFor(addressee: Addressee): Voice {
    const isProxy = addressee !== 'self';
    // A site's own advice names its own numbers, so it outranks the shipped wording for a proxy.
    const chosen = { ...shipped, ...(isProxy && shipped.aboutPatient), ...site, ...(isProxy && site.aboutPatient) };
    const patientName = chosen.patient[addressee];
    const wording = JSON.parse(JSON.stringify(chosen), (_, value: unknown) =>
      typeof value === 'string' ? fill(value, { patient: patientName }) : value,
    ) as Wording;
    const entries = forms.flatMap((file) => Object.entries({ ...file?.texts, ...(isProxy && file?.aboutPatient) }));
    return { wording, formTexts: new Map(entries), patientName };
  }

  return { self: voiceFor('self'), child: voiceFor('child'), other: voiceFor('other') };
}
