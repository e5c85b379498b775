import { randomUUID } from 'node:crypto';

export const ID = /^[A-Za-z0-9.-]{1,64}$/;
const RELATIVE = /^([A-Z][A-Za-z]+)\/([A-Za-z0-9.-]{1,64})(?:\/_history\/([A-Za-z0-9.-]{1,64}))?$/;

export interface LocalReference {
  type: string;
  id: string;
  version?: string;
}

/** The parts of a reference to this server, which is relative or starts with `fhirBase`. */
export function parseLocalReference(reference: string, fhirBase?: string): LocalReference | undefined {
  const relative = fhirBase && reference.startsWith(`${fhirBase}/`) ? reference.slice(fhirBase.length + 1) : reference;
  const [, type, id, version] = RELATIVE.exec(relative) ?? [];
  return type && id ? { type, id, version } : undefined;
}

/** Whether a reference is a search, as in `Patient?identifier=...`. */
export const isConditionalReference = (reference: string): boolean => /^[A-Z][A-Za-z]+\?/.test(reference);

/** A new resource id. */
export const newId = (): string => randomUUID();
