import { z } from 'zod';
import { BASE_LANGUAGE, loadPack, type Reader } from '../../clinical/language/index.js';
import type { Terminology } from '../../clinical/terminology/index.js';
import { readContent } from '../../core/content.js';
import type { Models } from '../model/index.js';
import { type RedFlagScreen, redFlagScreenOf } from '../triage/index.js';
import { loadForbiddenPhrases } from './guards.js';
import { loadNoteWording, type NoteWording } from './note/wording.js';
import { loadWording, type Wording } from './wording.js';

const COMPLAINT_RULES = z.strictObject({
  most: z.int().min(1),
  oneIllness: z.array(z.array(z.string())),
  leadWhenFirst: z.array(z.string()),
  proxyUnder: z.int(),
  vagueSites: z.array(z.string()),
  unrecognised: z.array(z.string()),
});

/** All that the intake's agents need, apart from the form. It is read once, and never changes. */
export interface IntakeContent {
  terminology: Terminology;
  reader: Reader;
  redFlags: RedFlagScreen;
  wording: Wording;
  noteWording: NoteWording;
  complaintRules: z.output<typeof COMPLAINT_RULES>;
  forbiddenPhrases: string[];
  /** Missing where the built-in engine does everything. */
  models?: Models;
}

function loadShipped(): Omit<IntakeContent, 'wording'> {
  const { terminology, reader } = loadPack(BASE_LANGUAGE);
  return {
    terminology,
    reader,
    redFlags: redFlagScreenOf(BASE_LANGUAGE),
    noteWording: loadNoteWording(),
    complaintRules: readContent('guidance/complaints.yaml', COMPLAINT_RULES),
    forbiddenPhrases: loadForbiddenPhrases(),
  };
}

// It takes seconds to build and is the same for every site, so a process does it once.
let shipped: ReturnType<typeof loadShipped> | undefined;

export function loadIntakeContent(siteDir?: string, models?: Models): IntakeContent {
  shipped ??= loadShipped();
  return { ...shipped, wording: loadWording(siteDir), models };
}
