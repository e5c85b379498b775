// Who answers the Inquirer.
import { loadIntakeContent, offeredLanguage, voiceOf } from '../../agents/intake/index.js';
import type { CaseFact } from '../../agents/training/index.js';
import { personIn } from '../../agents/triage/index.js';
import { BASE_LANGUAGE, identifyLanguage, loadPack, type Status } from '../../clinical/language/index.js';
import { memoize } from '../../core/memoize.js';
import type { Bench, Player } from '../bench.js';
import { openPatient } from '../patient/virtual.js';
import type { TriageCase } from './cases.js';
import type { Respond } from './rounds.js';

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });
const STATUS_OF: Record<string, Status> = { yes: 'present', no: 'absent' };

/** The buttons of the patient's page. */
const choicesIn = memoize((language) => {
  const content = loadIntakeContent();
  return voiceOf(content, offeredLanguage(content, language) ?? BASE_LANGUAGE).wording.choices;
});

/** The virtual patient's built-in engine speaks only English. */
export function canPlay({ affirms, history }: TriageCase, player: Player, { models }: Bench): boolean {
  if (player === 'script') return affirms !== undefined;
  if (!history) return false;
  const { code, known } = identifyLanguage(history);
  return (known && code === BASE_LANGUAGE) || (models?.serves('patient') ?? false);
}

function scripted({ affirms = [] }: TriageCase): Respond {
  return ({ id }, language) => {
    const { yes, no } = choicesIn(language);
    return affirms.includes(id)
      ? { reply: yes, status: 'present', tells: false }
      : { reply: no, status: 'absent', tells: false };
  };
}

function virtual({ text, history = '', age, sex }: TriageCase, bench: Bench): Respond {
  const told = [...SENTENCES.segment(history)].map(({ segment }) => segment.trim()).filter(Boolean);
  const facts = [text, ...told].map((one, at): CaseFact => ({
    id: String(at),
    text: one,
    section: at === 0 ? 'complaint' : 'present-illness',
  }));
  const person = personIn({ text, sex });
  const ask = openPatient({ facts, character: { age, sex: person.sex === 'other' ? undefined : person.sex } }, bench);
  return async ({ id, concept, text: wordings }, language) => {
    const question = wordings[language] ?? wordings[BASE_LANGUAGE] ?? '';
    const { reply, facts: drawn } = await ask(question);
    const { reader, terminology } = loadPack(language);
    const option = { id, label: question, concept: concept === undefined ? undefined : terminology.get(concept) };
    const { verdicts, intent } = reader.read(reply, { expects: 'other', options: [option] });
    return {
      reply,
      status: verdicts[0]?.status ?? STATUS_OF[intent?.kind ?? ''] ?? 'uncertain',
      tells: drawn.length > 0,
    };
  };
}

export function responderFor(one: TriageCase, player: Player, bench: Bench): Respond {
  return player === 'script' ? scripted(one) : virtual(one, bench);
}
