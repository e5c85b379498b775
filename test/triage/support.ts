import { redFlagScreenOf } from '../../src/agents/triage/index.js';
import { loadPack } from '../../src/clinical/language/index.js';

export const { terminology, reader } = loadPack('en');
export const screen = redFlagScreenOf('en');

export const signsIn = (text, context = {}) => screen.findSigns(text, reader.read(text, context), context);

/** The flags that these turns raise. A turn is a text, or a text and its context. As in an interview, a sign is kept once. */
export function flagsAfter(turns, { age = 40 } = {}) {
  const signs = [];
  for (const turn of turns) {
    const [text, context] = typeof turn === 'string' ? [turn] : turn;
    signs.push(...signsIn(text, context).filter(({ id }) => !signs.some((kept) => kept.id === id)));
  }
  return screen.raise(signs, { ageInDays: age === null ? undefined : Math.ceil(age * 365.25) });
}

export const idsAfter = (turns, person = {}) => flagsAfter(turns, person).map(({ id }) => id);
