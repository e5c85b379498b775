// A scenario's labels as facts. A name is looked up in the terminology, and is never put through the reader under test.
import { isNoKnownAllergy, NO_KNOWN_ALLERGY } from '../../agents/intake/index.js';
import type { Status } from '../../clinical/language/index.js';
import type { Concept, Terminology } from '../../clinical/terminology/index.js';
import { alternativesOf } from '../scores/words.js';
import { fieldsIn, LISTED_ITEMS, type Scenario } from './scenario.js';

export type Listed = keyof typeof LISTED_ITEMS | 'complaints' | 'symptoms';

export interface Expected {
  field: Listed;
  /** As it was written. */
  label: string;
  /** Without "no" or "maybe". */
  names: string;
  status: Status;
  /** Empty for what the terminology lacks, which is then looked for among uncoded words. */
  concepts: Concept[];
  /** The patient's words for it. */
  says: string;
}

const KINDS: Record<Listed, Concept['kind'][]> = {
  complaints: ['symptom', 'condition'],
  symptoms: ['symptom'],
  allergies: ['allergen', 'medication'],
  medications: ['medication'],
  history: ['condition', 'procedure', 'symptom'],
};

const PREFIXES: Record<string, Status> = { no: 'absent', maybe: 'uncertain' };

function conceptsNamed(name: string, field: Listed, { concepts }: Terminology): Concept[] {
  const words = name.toLowerCase();
  const own = concepts.filter((concept) => KINDS[field].includes(concept.kind) || isNoKnownAllergy({ concept }));
  const exact = own.filter(({ id, coding }) => id === words.replaceAll(' ', '-') || coding.code === name);
  return exact.length > 0
    ? exact
    : own.filter(({ term, phrases }) => term.toLowerCase() === words || phrases.includes(words));
}

export function referenceOf(scenario: Scenario, terminology: Terminology): Expected[] {
  const read = (field: Listed, labels: string[] = [], says = scenario.opening): Expected[] =>
    labels.map((label) => {
      const [, prefix = '', names = label] = /^(no|maybe) (.+)$/i.exec(label) ?? [];
      const wanted = field === 'allergies' && label.toLowerCase() === 'none' ? NO_KNOWN_ALLERGY : names;
      const concepts = alternativesOf(wanted).flatMap((name) => conceptsNamed(name, field, terminology));
      return { field, label, names, status: PREFIXES[prefix.toLowerCase()] ?? 'present', concepts, says };
    });
  return [
    ...read('complaints', scenario.complaints),
    ...scenario.symptoms.flatMap(({ expect, says }) => read('symptoms', expect, says)),
    ...fieldsIn(LISTED_ITEMS).flatMap((field) => read(field, scenario[field]?.expect, scenario[field]?.says)),
  ];
}

/** Whether the expected fact is `concept`, or a kind of it. */
export function isKindOf({ concepts }: Expected, concept: Concept | undefined, terminology: Terminology): boolean {
  return concept !== undefined && concepts.some(({ id }) => terminology.isA(id, concept.id));
}

/** Whether `concept` is the expected fact, or a kind of it. */
export function covers({ concepts }: Expected, concept: Concept | undefined, terminology: Terminology): boolean {
  return concept !== undefined && concepts.some(({ id }) => terminology.isA(concept.id, id));
}
