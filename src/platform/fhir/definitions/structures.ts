import { readJson } from '@medplum/definitions';
import type { Bundle, ElementDefinition, ResourceType, StructureDefinition } from '@medplum/fhirtypes';
import { type Constraint, getDataType, type InternalSchemaElement, loadDataType } from '../../../core/medplum.js';

/** One JSON property of a type. A choice element has a property for each of its types. */
export interface Property {
  key: string;
  /** The element's name: `value`, for `valueQuantity`. */
  element: string;
  type: string;
  primitive: boolean;
  list: boolean;
  /** The value set of a required binding. */
  valueSet?: string;
  /** The types that a Reference may point at; any, if missing. */
  targets?: string[];
  /** The element's own invariants, beyond those of its type. */
  invariants: Constraint[];
}

/** A resource type, data type or backbone element. */
export interface Structure {
  properties: Map<string, Property>;
  required: string[];
  summary: Set<string>;
  invariants: Constraint[];
}

/** What @medplum/definitions adds to R4. */
const NOT_IN_R4 = /^(SubscriptionStatus|Binary\.url|Meta\.(project|author|onBehalfOf|accounts?|compartment|deleted))$/;

/** Drops the prose, which is most of the 37 MB. */
function withoutProse(definition: StructureDefinition): StructureDefinition {
  const { resourceType, url, name, status, kind, abstract, type, derivation, snapshot } = definition;
  const element = (snapshot?.element ?? [])
    .filter(({ path }) => !NOT_IN_R4.test(path))
    .map(({ id, path, min, max, base, type, contentReference, constraint, binding, isSummary }): ElementDefinition => ({
      id,
      path,
      min,
      max,
      base,
      type,
      contentReference,
      isSummary,
      constraint: constraint?.filter(({ severity, key }) => severity === 'error' && key !== 'ele-1'),
      binding: binding?.strength === 'required' ? { strength: 'required', valueSet: binding.valueSet } : undefined,
    }));
  return { resourceType, url, name, status, kind, abstract, type, derivation, snapshot: { element } };
}

function readDefinitions(file: string): StructureDefinition[] {
  return ((readJson(`fhir/r4/${file}`) as Bundle).entry ?? [])
    .flatMap(({ resource }) => (resource?.resourceType === 'StructureDefinition' ? [resource] : []))
    .filter(({ kind, name }) => kind !== 'logical' && !NOT_IN_R4.test(name))
    .map(withoutProse);
}

let concreteTypes: Set<ResourceType> | undefined;
const structures = new Map<string, Structure>();

/** Every R4 resource type. The first call also gives R4's definitions to Medplum's FHIRPath and validator. */
export function resourceTypes(): ReadonlySet<ResourceType> {
  if (concreteTypes) return concreteTypes;
  const definitions = [...readDefinitions('profiles-types.json'), ...readDefinitions('profiles-resources.json')];
  for (const definition of definitions) loadDataType(definition);
  const concrete = definitions.filter(({ kind, abstract }) => kind === 'resource' && !abstract);
  return (concreteTypes = new Set(concrete.map(({ type }) => type as ResourceType)));
}

export function isResourceType(name: unknown): name is ResourceType {
  return resourceTypes().has(name as ResourceType);
}

function propertiesOf(
  name: string,
  { type: types, isArray, binding, constraints = [] }: InternalSchemaElement,
): Property[] {
  const element = name.replace('[x]', '');
  return types.map(({ code, targetProfile }) => {
    const type = code.startsWith('http:') ? 'string' : code;
    const primitive = /^[a-z]/.test(type);
    const targets = targetProfile?.map((url) => url.slice(url.lastIndexOf('/') + 1));
    const inherited = primitive ? [] : (getDataType(type).constraints ?? []);
    return {
      key: element === name ? name : element + type.charAt(0).toUpperCase() + type.slice(1),
      element,
      type,
      primitive,
      list: isArray ?? false,
      valueSet: binding?.valueSet?.split('|')[0],
      targets: targets?.includes('Resource') ? undefined : targets,
      invariants: constraints.filter(({ key }) => !inherited.some((other) => other.key === key)),
    };
  });
}

export function structureOf(type: string): Structure {
  const known = structures.get(type);
  if (known) return known;
  resourceTypes();
  const { elements, constraints = [], summaryProperties = [] } = getDataType(type);
  const entries = Object.entries(elements);
  const properties = entries.flatMap(([name, element]) => propertiesOf(name, element));
  const structure = {
    properties: new Map(properties.map((property) => [property.key, property])),
    required: entries.filter(([, { min }]) => min > 0).map(([name]) => name.replace('[x]', '')),
    summary: new Set([...summaryProperties].map((name) => name.replace('[x]', ''))),
    invariants: constraints,
  };
  structures.set(type, structure);
  return structure;
}
