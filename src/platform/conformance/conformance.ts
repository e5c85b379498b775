import type { Resource, StructureDefinition } from '@medplum/fhirtypes';
import type { FormLibrary } from '../../clinical/forms/index.js';
import { codesOf, type Profiles } from '../fhir/index.js';
import { checkConformance, type Definition, type Definitions } from './check.js';
import { elementsAt } from './elements.js';
import { operationDefinition } from './operation-definitions.js';
import { ruleOf } from './rules.js';
import { readSources } from './sources.js';
import { extensionDefinition, profileDefinition } from './structure-definitions.js';
import { expand, vocabularyDefinitions } from './vocabulary.js';

export interface Conformance {
  profiles: Profiles;
  /** All that profiles/ defines, and the forms as their files state them. */
  resources: Resource[];
}

function compile(structure: StructureDefinition): Definition {
  const { id, type, context = [] } = structure;
  return {
    label: `${type === 'Extension' ? 'extension' : 'profile'} ${id}`,
    type,
    rule: ruleOf(structure),
    contexts: context.map(({ expression }) => ({ path: expression, holds: elementsAt(expression) })),
  };
}

/** Builds the definitions in profiles/. The checks follow from those same resources, so the two cannot differ. */
export function loadConformance({ forms: { forms } }: { forms: FormLibrary }): Conformance {
  const sources = readSources();
  // Through JSON, which drops what is undefined.
  const structures = JSON.parse(
    JSON.stringify([
      ...sources.extensions.map(([name, source]) => extensionDefinition(name, source)),
      ...sources.profiles.map(([name, source]) => profileDefinition(name, source)),
    ]),
  ) as StructureDefinition[];
  const operations = sources.operations.map(([code, source]) => operationDefinition(code, source));
  const vocabulary = vocabularyDefinitions(sources.vocabulary, forms);

  const codeSystems = vocabulary.filter((resource) => resource.resourceType === 'CodeSystem');
  const valueSets = vocabulary.filter((resource) => resource.resourceType === 'ValueSet');
  const expansions = new Map(valueSets.map((valueSet) => [valueSet.url, expand(valueSet, codeSystems)]));
  const definitions: Definitions = {
    byUrl: new Map(structures.map((structure) => [structure.url, compile(structure)])),
    codesOf: (valueSet) => expansions.get(valueSet) ?? codesOf(valueSet),
  };
  return {
    profiles: {
      supported: (type) => structures.filter((structure) => structure.type === type).map(({ url }) => url),
      check: (resource) => checkConformance(resource, definitions),
    },
    resources: [...vocabulary, ...structures, ...operations, ...forms],
  };
}
