import type { CodeableConcept, Reference, Resource } from '@medplum/fhirtypes';
import { AnteroomError, type Issue } from '../../../core/errors.js';
import type { Constraint } from '../../../core/medplum.js';
import { isResourceType, type Property, structureOf } from '../definitions/structures.js';
import { codesOf } from '../definitions/value-sets.js';
import { isJsonObject, spellingOf } from '../json.js';
import { LIMITS } from '../limits.js';
import { isConditionalReference, parseLocalReference } from '../references.js';
import { meetsInvariant, type Place } from './invariants.js';
import { primitiveFault } from './primitives.js';

export interface ValidationOptions {
  /** Take an empty list as a missing one, which is how it is stored. */
  allowEmptyLists?: boolean;
}

type Node = Record<string, unknown>;

/**
 * One pass over a resource, against R4's definitions. Medplum's validator lets through wrong codes, ids, dates,
 * narrative and the invariants of data types, so a pass of our own is needed anyway, and this one is the only one.
 */
class Validation {
  readonly issues: Issue[] = [];
  readonly #options: ValidationOptions;
  #inBundle = false;
  #values = 0;

  constructor(options: ValidationOptions) {
    this.#options = options;
  }

  resource(value: unknown, path?: string, outer?: Place): void {
    if (!isJsonObject(value) || !isResourceType(value.resourceType)) {
      return this.#report(path ?? 'Resource', 'must be an object whose resourceType is an R4 resource type');
    }
    const resource = value as unknown as Resource;
    const here = path ?? resource.resourceType;
    this.#inBundle ||= resource.resourceType === 'Bundle';
    if (typeof value.id === 'string') this.#report(`${here}.id`, primitiveFault('id', value.id));
    this.#object(value, resource.resourceType, here, {
      resource,
      container: outer?.container ?? resource,
      containedIds: outer?.containedIds ?? containedIds(value),
    });
  }

  #report(expression: string, fault: string | undefined): void {
    if (fault && !this.#full) this.issues.push({ message: `${expression} ${fault}.`, expression });
  }

  get #full(): boolean {
    return this.issues.length >= LIMITS.reportedIssues;
  }

  #object(node: Node, type: string, path: string, place: Place): void {
    const { properties, required, invariants } = structureOf(type);
    const isResource = node === (place.resource as object);
    const faultsBefore = this.issues.length;
    const present = new Map<string, string>();
    for (const key of Object.keys(node)) {
      const value = node[key];
      if (value === undefined || (isResource && key === 'resourceType')) continue;
      if (this.#options.allowEmptyLists && Array.isArray(value) && value.length === 0) continue;
      const property = properties.get(key.startsWith('_') ? key.slice(1) : key);
      if (!property || (key !== property.key && !property.primitive)) {
        this.#report(`${path}.${key.slice(0, 64)}`, `is not an element of ${type}`);
        continue;
      }
      if ((present.get(property.element) ?? property.key) !== property.key) {
        this.#report(`${path}.${property.element}[x]`, 'must have one type only');
      }
      present.set(property.element, property.key);
      this.#property(node, key, property, `${path}.${key}`, place);
    }
    for (const element of required) if (!present.has(element)) this.#report(`${path}.${element}`, 'is required');
    if (this.issues.length > faultsBefore || this.#full) return;
    if (!isResource && present.size === (present.has('id') ? 1 : 0)) this.#report(path, 'must not be empty');
    this.#invariants(invariants, type, node, path, place);
  }

  #property(node: Node, key: string, property: Property, path: string, place: Place): void {
    const value = node[key];
    const isExtensions = key !== property.key;
    const check = (item: unknown, holder: object, at: string | number, here: string): void => {
      if (!isExtensions)
        this.#value(item, property, here, place, typeof item === 'number' ? spellingOf(holder, at) : undefined);
      else if (isJsonObject(item)) this.#object(item, 'Element', here, place);
      else this.#report(here, 'must be an object');
    };
    if (Array.isArray(value) !== property.list)
      return this.#report(path, property.list ? 'must be a list' : 'must not be a list');
    if (!Array.isArray(value)) return check(value, node, key, path);
    if (value.length === 0) return this.#report(path, 'must not be an empty list');
    // A list of primitives and the list of their extensions are aligned by nulls.
    const twin = property.primitive ? node[isExtensions ? property.key : `_${key}`] : undefined;
    for (let at = 0; at < value.length && !this.#full; at++) {
      if (value[at] === null && Array.isArray(twin) && (twin[at] ?? null) !== null) continue;
      check(value[at], value, at, `${path}[${at}]`);
    }
  }

  #value(value: unknown, property: Property, path: string, place: Place, spelling?: string): void {
    if (++this.#values > LIMITS.valuesPerResource) {
      throw new AnteroomError('too-costly', `A resource holds at most ${LIMITS.valuesPerResource} values.`);
    }
    const { type } = property;
    const faultsBefore = this.issues.length;
    if (property.primitive) this.#report(path, primitiveFault(type, value, spelling));
    else if (type === 'Resource' || type === 'OperationOutcome')
      this.resource(value, path, property.key === 'contained' ? place : undefined);
    else if (isJsonObject(value)) this.#object(value, type, path, place);
    else this.#report(path, 'must be an object');
    if (this.issues.length > faultsBefore || this.#full) return;
    if (property.valueSet) this.#report(path, bindingFault(value, property));
    if (type === 'Reference') this.#report(path, this.#referenceFault(value as Reference, property));
    this.#invariants(property.invariants, type, value, path, place);
  }

  #referenceFault({ reference = '' }: Reference, { targets }: Property): string | undefined {
    if (isConditionalReference(reference) && !this.#inBundle) return 'is a search, which only a transaction resolves';
    const type = parseLocalReference(reference)?.type;
    return type && targets && !targets.includes(type)
      ? `must point at ${targets.join(' or ')}, not ${type}`
      : undefined;
  }

  #invariants(invariants: Constraint[], type: string, value: unknown, path: string, place: Place): void {
    for (const invariant of invariants) {
      if (meetsInvariant(invariant, type, value, place)) continue;
      this.#report(path, `breaks ${invariant.key}: ${invariant.description.replace(/\.$/, '')}`);
    }
  }
}

function containedIds({ contained }: Node): Set<unknown> {
  return new Set(Array.isArray(contained) ? contained.filter(isJsonObject).map(({ id }) => id) : []);
}

function bindingFault(value: unknown, { type, valueSet }: Property): string | undefined {
  const codes = codesOf(valueSet);
  if (!codes || (type !== 'code' && type !== 'CodeableConcept')) return undefined;
  const bound =
    typeof value === 'string'
      ? codes.has(value)
      : (value as CodeableConcept).coding?.some(({ system, code = '' }) => system && codes.get(code) === system);
  if (bound) return undefined;
  return `must be a code of ${valueSet}${codes.size <= 15 ? `: ${[...codes.keys()].join(', ')}` : ''}`;
}

/** Everything that keeps a value from being a valid R4 resource. */
export function validateResource(value: unknown, options: ValidationOptions = {}): Issue[] {
  const validation = new Validation(options);
  validation.resource(value);
  return validation.issues;
}

/** Throws if there are any issues. */
export function refuseInvalid(issues: Issue[]): void {
  if (issues.length > 0) throw new AnteroomError('invalid', issues.map(({ message }) => message).join(' '), { issues });
}
