import { memoize } from '../../core/memoize.js';
import { loadTerminology, type Terminology } from '../terminology/index.js';
import { type Language, loadLanguage } from './language.js';
import { createReader } from './reader.js';
import type { Reader } from './reading.js';

/** The language of the staff pages and the note, and of whatever another pack leaves unworded. */
export const BASE_LANGUAGE = 'en';

/** All that reads one language. Concepts have the same ids in every pack, so compare them by id. */
export interface LanguagePack {
  /** BCP 47, such as `zh`. */
  code: string;
  terminology: Terminology;
  language: Language;
  reader: Reader;
}

export const loadPack: (code: string) => LanguagePack = memoize((code) => {
  const terminology = loadTerminology(code);
  return { code, terminology, language: loadLanguage(terminology, code), reader: createReader(terminology, code) };
});
