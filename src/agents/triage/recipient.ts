// The Recipient, for one message. In an interview, the intake's own state is the history: see intake/triage.
import {
  BASE_LANGUAGE,
  type Context,
  identifyLanguage,
  loadPack,
  type Reading,
} from '../../clinical/language/index.js';
import type { Account, History } from './history.js';
import { type Person, redFlagScreenOf, type Sign } from './red-flags/index.js';

const ADULT_FROM_DAYS = 18 * 365;

/** Reads a text in the language that it is written in. Whoever opens with another's trouble speaks for them. */
export function readAccount(
  text: string,
  given: Context,
  expected?: string,
): Account & { context: Context; isUnknown: boolean } {
  const { code: language, known } = identifyLanguage(text, expected);
  const { reader } = loadPack(language);
  const first = reader.read(text, given);
  const speaksFor = given.expects === 'complaint' && !given.proxy ? first.speaksFor : undefined;
  const context = speaksFor ? { ...given, proxy: true, relationship: speaksFor.relationship } : given;
  return { text, language, isUnknown: !known, context, reading: speaksFor ? reader.read(text, context) : first };
}

function withSigns(history: History, found: Sign[], language: string): History {
  const signs = [...history.signs, ...found.filter(({ id }) => !history.signs.some((sign) => sign.id === id))];
  const raised = redFlagScreenOf(language).raise(signs, history.person);
  const fresh = raised.filter(({ id }) => !history.redFlags.some((flag) => flag.id === id));
  return { ...history, signs, redFlags: [...history.redFlags, ...fresh] };
}

/** The history of one message under another reading of it, such as a model's. No sign is taken back. */
export function withReading(history: History, reading: Reading, context: Context): History {
  const [opening] = history.accounts;
  if (!opening) return history;
  const lead = reading.facts.find(({ kind, status }) => kind === 'symptom' && status === 'present');
  const read = {
    ...history,
    accounts: [{ ...opening, reading }],
    findings: reading.facts.map((fact) => ({ ...fact, complaint: fact === lead })),
    details: reading.details,
  };
  return withSigns(read, redFlagScreenOf(opening.language).findSigns(opening.text, reading, context), opening.language);
}

export function readHistory(text: string, person: Person, expected?: string): History & { context: Context } {
  const child = (person.ageInDays ?? Infinity) < ADULT_FROM_DAYS;
  const { context, isUnknown, ...account } = readAccount(text, { expects: 'complaint', child }, expected);
  const blank: History = {
    person,
    accounts: [account],
    findings: [],
    details: [],
    signs: [],
    redFlags: [],
    answers: {},
    hasUnknownLanguage: isUnknown,
  };
  const history = withReading(blank, account.reading, context);
  // Another language's words may be spelt like ours: enough to raise an alarm, and not to state a fact.
  return { ...history, context, ...(isUnknown && { findings: [], details: [] }) };
}

/** Adds vital signs that staff measured, given as an English sentence. */
export function withMeasurements(history: History, text: string): History {
  const reading = loadPack(BASE_LANGUAGE).reader.read(text, { expects: 'other' });
  return withSigns(
    history,
    redFlagScreenOf(BASE_LANGUAGE).findSigns(text, reading, { expects: 'other' }),
    BASE_LANGUAGE,
  );
}
