// A valid R4 resource, seen as a tree of typed elements.
import type { Resource } from '@medplum/fhirtypes';
import { structureOf } from '../fhir/index.js';

export interface Element {
  value: unknown;
  type: string;
  /** `value`, for `valueQuantity`. A primitive's id and extensions are an element of their own, such as `_status`. */
  name: string;
  key: string;
  index?: number;
  parent?: Element;
}

export function rootOf(resource: Resource): Element {
  const type = resource.resourceType;
  return { value: resource, type, name: type, key: type };
}

export function childrenOf(parent: Element): Element[] {
  if (typeof parent.value !== 'object') return [];
  const node = parent.value as Record<string, unknown>;
  const { properties } = structureOf(parent.type);
  const children: Element[] = [];
  for (const key of Object.keys(node)) {
    const property = key.startsWith('_') ? { element: key, type: 'Element' } : properties.get(key);
    if (!property) continue;
    const add = (value: unknown, index?: number): void => {
      if (value === undefined || value === null) return;
      const type = property.type === 'Resource' ? (value as Resource).resourceType : property.type;
      children.push({ value, type, name: property.element, key, index, parent });
    };
    const value = node[key];
    if (Array.isArray(value)) value.forEach(add);
    else add(value);
  }
  return children;
}

/** Where an element is, as a FHIRPath. It is built only for a fault. */
export function pathOf({ parent, key, index }: Element): string {
  return `${parent ? `${pathOf(parent)}.` : ''}${key}${index === undefined ? '' : `[${index}]`}`;
}

export const isResource = ({ value, type }: Element): boolean => (value as Partial<Resource>).resourceType === type;

/** A test for the elements that a path such as `QuestionnaireResponse.item` names, at whatever depth they recur. */
export function elementsAt(path: string): (element: Element) => boolean {
  const [root = '', ...names] = path.split('.');
  let [owner, type] = [root, root];
  for (const name of names) [owner, type] = [type, structureOf(type).properties.get(name)?.type ?? ''];
  // A backbone element has a type of its own, named after its resource. A data type is used in many places.
  if (type.startsWith(root)) return (element) => element.type === type;
  return ({ parent, name }) => parent?.type === owner && name === names.at(-1);
}
