import type { ValueSet, ValueSetComposeInclude } from '@medplum/fhirtypes';
import type { ConceptKind, Terminology } from '../../../clinical/terminology/index.js';
import { canonical, SNOMED } from '../../../core/canonical.js';
import { TOPICS } from './codes.js';
import { header, noticesFor, versionOf } from './header.js';

const CLINICAL_FINDING = '404684003';
const SUBSTANCE = '105590001';
const PHARMACEUTICAL_PRODUCT = '373873005';
const PROCEDURE = '71388002';
const ANATOMICAL_OR_ACQUIRED_STRUCTURE = '442083009';

interface Definition {
  title: string;
  kind?: ConceptKind;
  /** The part of SNOMED CT that it also covers. */
  under?: string;
  includes?: string[];
}

// SNOMED CT draws no line between symptoms and conditions: hives are a disorder, and a pregnancy is a finding.
const DEFINITIONS: Record<string, Definition> = {
  symptom: { title: 'Symptoms', kind: 'symptom', under: CLINICAL_FINDING },
  condition: { title: 'Conditions', kind: 'condition', under: CLINICAL_FINDING },
  complaint: { title: 'Symptoms and conditions', includes: ['symptom', 'condition'] },
  medication: { title: 'Medicines', kind: 'medication', under: PHARMACEUTICAL_PRODUCT },
  allergy: { title: 'Allergens and medicines', kind: 'allergen', under: SUBSTANCE, includes: ['medication'] },
  procedure: { title: 'Operations and procedures', kind: 'procedure', under: PROCEDURE },
  'body-site': { title: 'Body sites', kind: 'body-site', under: ANATOMICAL_OR_ACQUIRED_STRUCTURE },
};

function includesOf({ kind, under, includes = [] }: Definition, { concepts }: Terminology): ValueSetComposeInclude[] {
  const codings = concepts.filter((concept) => concept.kind === kind).map(({ coding }) => coding);
  return [
    ...[...new Set(codings.map(({ system }) => system))].map((system) => ({
      system,
      concept: codings.filter((coding) => coding.system === system).map(({ code, display }) => ({ code, display })),
    })),
    ...(under ? [{ system: SNOMED, filter: [{ property: 'concept', op: 'is-a' as const, value: under }] }] : []),
    ...includes.map((name) => ({ valueSet: [canonical('ValueSet', name)] })),
  ];
}

export function valueSets(terminology: Terminology): ValueSet[] {
  const clinical = Object.entries(DEFINITIONS).map(([id, definition]): ValueSet => {
    const include = includesOf(definition, terminology);
    const description = `${definition.title} that Anteroom knows, and the matching part of SNOMED CT once a release is imported.`;
    return {
      ...header('ValueSet', id, definition.title, description),
      version: terminology.version,
      ...noticesFor(include.map(({ system }) => system)),
      compose: { inactive: false, include },
    };
  });
  const topic: ValueSet = {
    ...header('ValueSet', 'topic', 'Topics', 'Every topic that a complaint can be about.'),
    version: versionOf(terminology.topics),
    compose: { include: [{ system: TOPICS }] },
  };
  return [...clinical, topic];
}
