import { readdirSync } from 'node:fs';
import { z } from 'zod';
import { packagePath, readContent } from '../../core/content.js';
import { AnteroomError } from '../../core/errors.js';
import { memoize } from '../../core/memoize.js';
import { BASE_LANGUAGE, loadTerminology, type Terminology } from '../terminology/index.js';
import { IDENTITY } from './grammar.js';
import { type Language, loadLanguage } from './language.js';
import { type Stretch, stretchesIn, withStretch } from './mixed.js';
import { createReader } from './reader.js';
import type { Reader } from './reading.js';

/** All that reads one language. Concepts have the same ids in every pack, so compare them by id. */
export interface LanguagePack {
  /** BCP 47, such as `zh`. */
  code: string;
  terminology: Terminology;
  language: Language;
  reader: Reader;
}

export type Identity = z.output<typeof IDENTITY> & { code: string };

const identitiesIn = memoize((folder): Identity[] =>
  readdirSync(packagePath(folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name: code }) => ({
      code,
      ...readContent(`${folder}/${code}/grammar/language.yaml`, z.object({ identity: IDENTITY })).identity,
    }))
    .sort((a, b) => Number(b.code === BASE_LANGUAGE) - Number(a.code === BASE_LANGUAGE)),
);

/** What is known of each pack without loading it. The base language comes first. */
export function listIdentities(): Identity[] {
  return identitiesIn('terminology/lexicons');
}

/** The languages that have a pack, each named in its own words. */
export function listLanguages(): { code: string; name: string }[] {
  return listIdentities().map(({ code, name }) => ({ code, name }));
}

/** The parts of a message that are in the script of a pack other than this one. */
export function otherLanguagesIn(text: string, code: string): Stretch[] {
  return stretchesIn(text, code, listIdentities());
}

function createMixedReader(terminology: Terminology, code: string): Reader {
  const own = createReader(terminology, code);
  return {
    read: (text, context) =>
      otherLanguagesIn(text, code).reduce(
        (reading, stretch) => {
          const found = loadPack(stretch.code).reader.read(stretch.quote, { expects: 'other' });
          return withStretch(reading, stretch, found, terminology);
        },
        own.read(text, context),
      ),
  };
}

export const loadPack: (code: string) => LanguagePack = memoize((code) => {
  const codes = listLanguages().map((language) => language.code);
  if (!codes.includes(code))
    throw new AnteroomError('invalid', `There is no language pack for "${code}". Use one of: ${codes.join(', ')}`);
  const terminology = loadTerminology(code);
  return { code, terminology, language: loadLanguage(terminology, code), reader: createMixedReader(terminology, code) };
});
