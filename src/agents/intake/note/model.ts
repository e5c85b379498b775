// The Translation Agent with a language model.
import { z } from 'zod';
import type { Sheet } from '../../../clinical/forms/index.js';
import type { ModelOutcome, Models } from '../../model/index.js';
import type { IntakeContent } from '../content.js';
import { faultIn } from './check-sentence.js';
import type { NoteSection } from './note.js';
import { translationInput } from './translation-input.js';
import type { Sentence } from './writing.js';

/** The section that is prose. The others are lists, which a model could only make less exact. */
export const PROSE_SECTION = 'history';

const TRANSLATION_REPLY = z.strictObject({
  sentences: z.array(z.strictObject({ text: z.string(), cites: z.array(z.string()) })),
});

/** The history of present illness in a model's words. `builtIn` is the same section, whose facts it must cover. */
export function translateWithModel(
  sheet: Sheet,
  builtIn: NoteSection,
  models: Models,
  content: IntakeContent,
): Promise<ModelOutcome<Sentence[]>> {
  const input = translationInput(sheet, builtIn, content);
  return models.run({
    agent: 'translation',
    schema: TRANSLATION_REPLY,
    input,
    check({ sentences }, reject): Sentence[] {
      for (const [at, sentence] of sentences.entries()) {
        const fault = faultIn(sentence, input, sheet, content);
        if (fault) reject(`Sentence ${at + 1} ${fault}.`);
      }
      const missing = input.cover.filter((id) => !sentences.some(({ cites }) => cites.includes(id)));
      if (missing.length > 0) reject(`No sentence covers ${missing.join(', ')}.`);
      return sentences;
    },
  });
}
