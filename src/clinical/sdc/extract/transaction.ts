import { randomUUID } from 'node:crypto';
import type { Bundle, BundleEntry, BundleEntryRequest, Extension, Resource } from '@medplum/fhirtypes';
import { AnteroomError } from '../../../core/errors.js';
import { extensionOf } from '../../forms/index.js';
import { SDC_LIMITS } from '../limits.js';
import { expressionIn, type Scope } from '../scope.js';

const CONDITIONS = ['ifNoneMatch', 'ifModifiedSince', 'ifMatch', 'ifNoneExist'] as const;

/** What a form says about the entry of a resource. */
export type EntryOptions = Partial<Record<'fullUrl' | 'resourceId' | (typeof CONDITIONS)[number], string>>;

/** Evaluates the parts that definitionExtract and templateExtract share. */
export async function entryOptions(extension: Extension, scope: Scope): Promise<EntryOptions> {
  const options: EntryOptions = {};
  for (const name of ['fullUrl', 'resourceId', ...CONDITIONS] as const) {
    const part = extensionOf(extension, name);
    const [first, ...more] = part ? await scope.evaluate(expressionIn(part)) : [];
    if (more.length > 0 || (first && typeof first.value !== 'string')) {
      throw new AnteroomError('business-rule', `its ${name} does not give one string`);
    }
    options[name] = first?.value as string | undefined;
  }
  return options;
}

/** The Bundle that an extraction builds. A resource may still be filled in after it has been added. */
export class Transaction {
  readonly #entries: { resource: Resource; fullUrl: string; options: EntryOptions }[] = [];
  readonly #given: BundleEntry[] = [];
  readonly #allocated = new Map<string, string>();
  #values = 0;
  #characters = 0;

  /** Returns the address that other entries refer to it by. */
  add(resource: Resource, options: EntryOptions = {}): string {
    if (this.#entries.length >= SDC_LIMITS.extractedResources) {
      throw new AnteroomError('too-costly', `An extraction may give ${SDC_LIMITS.extractedResources} resources.`);
    }
    const { fullUrl = `urn:uuid:${randomUUID()}` } = options;
    this.#entries.push({ resource, fullUrl, options });
    return fullUrl;
  }

  addEntries(entries: BundleEntry[]): void {
    for (const entry of entries) {
      if (entry.request) this.#given.push(entry);
      else if (entry.resource) this.add(entry.resource, { fullUrl: entry.fullUrl });
    }
  }

  /** For extractAllocateId. */
  allocate(name: string): string {
    const address = `urn:uuid:${randomUUID()}`;
    this.#allocated.set(address, name);
    return address;
  }

  /** A copy of a value that goes into a resource. Templates can multiply, so each one is counted. */
  counted<Value>(value: Value): Value {
    const { extractedValues, extractedCharacters } = SDC_LIMITS;
    const text = JSON.stringify(value);
    this.#characters += text.length;
    if (++this.#values <= extractedValues && this.#characters <= extractedCharacters) return JSON.parse(text) as Value;
    throw new AnteroomError(
      'too-costly',
      `An extraction may give ${extractedValues} values and ${extractedCharacters} characters.`,
    );
  }

  toBundle(): Bundle | undefined {
    const built = this.#entries.map(({ resource, fullUrl, options }): BundleEntry => {
      const { resourceType } = resource;
      const id = options.resourceId ?? resource.id;
      const request: BundleEntryRequest = id
        ? { method: 'PUT', url: `${resourceType}/${id}` }
        : { method: 'POST', url: resourceType };
      for (const name of CONDITIONS) request[name] = options[name];
      return { fullUrl, resource: { ...resource, id }, request };
    });
    const entry = [...built, ...this.#given];
    if (entry.length === 0) return undefined;
    const addresses = new Set(entry.map(({ fullUrl }) => fullUrl));
    // Through JSON, which drops what is undefined.
    return JSON.parse(JSON.stringify({ resourceType: 'Bundle', type: 'transaction', entry }), (key, value) => {
      const name = key === 'reference' && !addresses.has(value) ? this.#allocated.get(value) : undefined;
      if (name === undefined) return value;
      throw new AnteroomError(
        'business-rule',
        `A resource refers to %${name}, but the answers give no resource with that id.`,
      );
    }) as Bundle;
  }
}
