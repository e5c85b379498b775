import { BASE_LANGUAGE, loadPack } from '../../clinical/language/index.js';
import type { History } from './history.js';
import { type Person, redFlagScreenOf } from './red-flags/index.js';

/** The Recipient, for one message. */
export function readHistory(text: string, person: Person, language = BASE_LANGUAGE): History {
  const context = { expects: 'complaint' } as const;
  const reading = loadPack(language).reader.read(text, context);
  const screen = redFlagScreenOf(language);
  const signs = screen.findSigns(text, reading, context);
  const lead = reading.facts.find(({ kind, status }) => kind === 'symptom' && status === 'present');
  return {
    person,
    accounts: [{ text, language, reading }],
    findings: reading.facts.map((fact) => ({ ...fact, complaint: fact === lead })),
    details: reading.details,
    signs,
    redFlags: screen.raise(signs, person),
    answers: {},
    hasUnknownLanguage: false,
  };
}
