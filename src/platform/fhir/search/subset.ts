import type { Coding, Resource } from '@medplum/fhirtypes';
import { AnteroomError } from '../../../core/errors.js';
import { structureOf } from '../definitions/structures.js';
import { parseStored, stringifyJson } from '../json.js';

/** Which top-level elements `_summary` or `_elements` keeps, beside those that a resource must have. */
export type Subset = (type: string, element: string) => boolean;

const SUBSETTED: Coding = { system: 'http://terminology.hl7.org/CodeSystem/v3-ObservationValue', code: 'SUBSETTED' };
const ALWAYS = new Set(['resourceType', 'id', 'meta', 'implicitRules', 'modifierExtension']);

const SUMMARIES = new Map<string, Subset | undefined>([
  ['true', (type, element) => structureOf(type).summary.has(element)],
  ['text', (_, element) => element === 'text'],
  ['data', (_, element) => element !== 'text'],
  ['false', undefined],
]);

function elementNamed(type: string, name: string): string | undefined {
  const { properties } = structureOf(type);
  return (properties.get(name) ?? [...properties.values()].find(({ element }) => element === name))?.element;
}

export function parseSubset(types: readonly string[], summary?: string, elements?: string): Subset | undefined {
  if (summary !== undefined && !SUMMARIES.has(summary)) {
    throw new AnteroomError('invalid', '_summary must be true, text, data, false or, in a search, count.');
  }
  if (elements === undefined) return SUMMARIES.get(summary ?? 'false');
  if (summary !== undefined && summary !== 'false')
    throw new AnteroomError('invalid', 'Give _summary or _elements, not both.');
  const wanted = [...new Set(elements.split(','))].map((name) => {
    const element = types.map((type) => elementNamed(type, name.trim())).find(Boolean);
    if (element) return element;
    throw new AnteroomError('invalid', `_elements names "${name.slice(0, 100)}", which is not a top-level element.`);
  });
  // Included resources of other types come whole.
  return (type, element) => !types.includes(type) || wanted.includes(element);
}

/** Cuts a stored resource down, and tags it so that nobody writes it back as whole. */
export function applySubset(content: string, subset: Subset | undefined): string {
  if (!subset) return content;
  const resource = parseStored(content) as Resource;
  const { properties, required } = structureOf(resource.resourceType);
  const dropped = Object.keys(resource).filter((key) => {
    const element = properties.get(key.replace(/^_/, ''))?.element ?? key;
    return !ALWAYS.has(element) && !required.includes(element) && !subset(resource.resourceType, element);
  });
  if (dropped.length === 0) return content;
  for (const key of dropped) Reflect.deleteProperty(resource, key);
  return stringifyJson({ ...resource, meta: { ...resource.meta, tag: [...(resource.meta?.tag ?? []), SUBSETTED] } });
}

export function isSubsetted({ meta }: Resource): boolean {
  return meta?.tag?.some(({ system, code }) => system === SUBSETTED.system && code === SUBSETTED.code) ?? false;
}
