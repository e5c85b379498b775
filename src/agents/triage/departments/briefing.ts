import { familyOf, getSpecialty, loadGuidance } from './guidance.js';
import { wordingOf } from './question-wording.js';

function describe(id: string): string {
  const { display, asks, avoid, excludes } = getSpecialty(id);
  const questions = [...asks.usually, ...asks.sometimes].map((question) => wordingOf(question));
  const lines = [
    questions.length > 0 && `Core questions: ${questions.join(' ')}`,
    avoid && `Detail to avoid: ${avoid}`,
    excludes && `Not for: ${excludes}`,
  ].filter(Boolean);
  return lines.length > 0 ? [display, ...lines].join('\n') : '';
}

/** What a model should know to choose among these specialties. Ids that name no specialty are passed over. */
export function guidanceFor(specialtyIds: readonly string[]): string {
  const { specialties, pairRules } = loadGuidance();
  const adultOf = (id: string): string[] =>
    Object.keys(getSpecialty(id).evidence).length > 0
      ? []
      : [...specialties.values()].flatMap((adult) => (adult.forChildren === id ? adult.id : []));
  const known = specialtyIds.filter((id) => specialties.has(id));
  const wanted = new Set(known.flatMap((id) => [familyOf(id), id, ...adultOf(id)]));
  const rules = pairRules
    .filter(({ prefer, over }) => wanted.has(prefer) && wanted.has(over))
    .map(({ prefer, over, because }, at) => {
      return `${at + 1}. ${getSpecialty(prefer).display} before ${getSpecialty(over).display.toLowerCase()}: ${because}.`;
    });
  const comparisons = rules.length > 0 ? ['Easily confused, in order of priority', ...rules].join('\n') : '';
  return [...[...wanted].map(describe), comparisons].filter(Boolean).join('\n\n');
}
