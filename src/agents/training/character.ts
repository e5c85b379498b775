import {
  type Barrier,
  type CharacterSettings,
  isHidden,
  type TeachingCase,
  type Temperament,
  type Traits,
} from './case/schema.js';
import { characterContent } from './content.js';

const SPEAKS_FROM_AGE = 10;
const [LOW, HIGH] = [0.3, 0.7];

/** A Five-Factor personality, and the rules of behaviour that follow from it. */
export interface Character extends Pick<CharacterSettings, 'name' | 'age' | 'sex'> {
  speaker: 'patient' | 'parent';
  temperament: Temperament;
  traits: Traits;
  barriers: Barrier[];
  /** How many new facts an open question gets. */
  factsAtOnce: number;
  /** In words, for a teacher or a model. */
  rules: string[];
  /** Remarks with no clinical content, which show the personality. */
  asides: string[];
}

/** The Character Agent. `settings` go before the case's own, and those before what its history suggests. */
export function characterOf(teachingCase: TeachingCase, settings: CharacterSettings = {}): Character {
  const content = characterContent();
  const { name, age, sex, barriers = [], ...given } = { ...teachingCase.character, ...settings };
  const history = teachingCase.facts.filter((fact) => fact.section && !isHidden(fact));
  const suggested = (Object.keys(content.signs) as Temperament[]).find((one) =>
    history.some(({ text }) => content.signs[one]?.test(text)),
  );
  const temperament = given.temperament ?? suggested ?? 'calm';
  const traits = { ...content.temperaments[temperament], ...given.traits };
  const marked = content.rules.filter(({ trait, is }) =>
    is === 'high' ? traits[trait] >= HIGH : traits[trait] <= LOW,
  );
  const speaker = age !== undefined && age < SPEAKS_FROM_AGE ? 'parent' : 'patient';
  const isBrief = traits.extraversion <= LOW || barriers.includes('limited-english');
  return {
    name,
    age,
    sex,
    speaker,
    temperament,
    traits,
    barriers,
    factsAtOnce: isBrief ? 1 : traits.extraversion >= HIGH ? 3 : 2,
    rules: [
      ...(speaker === 'parent' ? [content.parent] : []),
      ...marked.map(({ rule }) => rule),
      ...barriers.map((barrier) => content.barriers[barrier]),
    ],
    asides: marked.flatMap(({ asides }) => asides),
  };
}

/** "34 years" or "7 months". */
export function ageInWords(age: number): string {
  const [count, unit] =
    age >= 2
      ? [Math.floor(age), 'year']
      : age >= 1 / 6
        ? [age * 12, 'month']
        : age >= 0.038
          ? [age * 52, 'week']
          : [age * 365, 'day'];
  return `${Math.round(count)} ${unit}${Math.round(count) === 1 ? '' : 's'}`;
}
