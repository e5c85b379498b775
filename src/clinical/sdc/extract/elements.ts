import type { Coding } from '@medplum/fhirtypes';
import { AnteroomError } from '../../../core/errors.js';
import { bestType, convert, type Datum } from '../convert.js';

export type Json = Record<string, unknown>;

/** One JSON property of a type. A choice element has one for each of its types. */
export interface Property {
  key: string;
  element: string;
  type: string;
  primitive: boolean;
  list: boolean;
}

/** R4's definitions. */
export interface Structures {
  isResourceType(name: string): boolean;
  propertiesOf(type: string): ReadonlyMap<string, Property>;
}

/** The property that suits the datum best, and the datum as its value. */
export function fitted(datum: Datum, properties: Property[], unit?: Coding): { property: Property; value: unknown } {
  const types = properties.map(({ type }) => type);
  const type = bestType(datum, types, unit);
  const property = properties.find((one) => one.type === type);
  if (property) return { property, value: convert(datum, property.type, unit) };
  throw new AnteroomError(
    'business-rule',
    `this ${datum.type} cannot be ${properties[0]?.element}, which takes ${types.join(' or ')}`,
  );
}
