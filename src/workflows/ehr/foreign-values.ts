// An EHR's resources need not be valid R4. These take from them what can be stored, and leave the rest.
import type { CodeableConcept, Coding } from '@medplum/fhirtypes';

const LONGEST_TEXT = 1000;

export function textIn(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const line = value.slice(0, LONGEST_TEXT).replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ');
  return line.trim() || undefined;
}

export const uriIn = (value: unknown): string | undefined => /^(https?|urn):\S+$/.exec(textIn(value) ?? '')?.[0];

export function codingsIn(concept: CodeableConcept | undefined): (Coding & { system: string; code: string })[] {
  return (concept?.coding ?? []).flatMap((coding) => {
    const [system, code, display] = [uriIn(coding.system), textIn(coding.code), textIn(coding.display)];
    return system && code ? [{ system, code, ...(display && { display }) }] : [];
  });
}

export function nameOf(concept: CodeableConcept | undefined): string | undefined {
  return [concept?.text, ...(concept?.coding ?? []).map(({ display }) => display)].map(textIn).find(Boolean);
}

/** FHIR's JSON has no place for what is undefined, nor for an empty list. */
export function compact<Value>(value: Value): Value {
  const text = JSON.stringify(value, (_key, part: unknown) => (Array.isArray(part) && !part.length ? undefined : part));
  return JSON.parse(text) as Value;
}
