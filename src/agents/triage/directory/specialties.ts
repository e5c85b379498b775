import { childFormOf, fallbacksOf, getSpecialty } from '../departments/index.js';
import { findTerms, type Term } from './vocabulary.js';

const GENERAL_MEDICINE = 'general-medicine';
const GENERAL_SURGERY = 'general-surgery';

function has(terms: Term[], role: Term['roles'][number]): boolean {
  return terms.some(({ roles }) => roles.includes(role));
}

/** "Hematology and oncology" has two parts. */
function splitParts(terms: Term[]): Term[][] {
  const parts: Term[][] = [[]];
  for (const term of terms) {
    if (term.roles.includes('joint')) parts.push([]);
    else parts.at(-1)?.push(term);
  }
  return parts;
}

function forChildren(id: string): string {
  if (getSpecialty(id).sees.to !== undefined) return id;
  return fallbacksOf(id).map(childFormOf).find(Boolean) ?? id;
}

/** "Pediatrics" and "General surgery" name a specialty, but the "medicine" of "Nuclear medicine" does not. */
function genericOf(part: Term[], isSurgical: boolean): string[] {
  const isGeneric = (['general', 'medical', 'surgical', 'child'] as const).some((role) => has(part, role));
  if (!isGeneric) return [];
  const general = isSurgical && !has(part, 'medical') ? GENERAL_SURGERY : GENERAL_MEDICINE;
  return [has(part, 'child') ? forChildren(general) : general];
}

function readName(name: string, parent: Term[]): string[] {
  const { terms, hasUnknownWords } = findTerms(name);
  if (has(terms, 'service')) return [];
  const parts = splitParts(terms);
  const namesOf = (part: Term[]): string[] => part.flatMap(({ specialties }) => specialties);
  const isSurgical =
    has(terms, 'surgical') || (!has(terms, 'medical') && has(parent, 'surgical') && !has(parent, 'medical'));
  // "Pediatric hematology and oncology" is for children throughout. "Obstetrics and pediatrics" is not.
  const isForChildren =
    parts.some((part) => has(part, 'child') && namesOf(part).length > 0) ||
    (has(parent, 'child') && namesOf(parent).every((id) => forChildren(id) === id));
  return parts.flatMap((part) => {
    const named = namesOf(part).map((id) => {
      const cuts = isSurgical && !has(part, 'medical');
      // "Gastroenterology and general surgery" keeps its physicians.
      const isShared = !has(part, 'surgical') && parts.some((other) => has(other, 'general'));
      return cuts && !isShared ? (getSpecialty(id).surgical ?? id) : id;
    });
    const found = named.length > 0 || (hasUnknownWords && !has(part, 'general')) ? named : genericOf(part, isSurgical);
    return isForChildren ? found.map(forChildren) : found;
  });
}

/** The specialties that a department's names stand for, and none where they cannot be placed. */
export function specialtiesNamed(primary: string, secondary: string | null): string[] {
  if (secondary === null) return [...new Set(readName(primary, []))];
  const own = readName(secondary, findTerms(primary).terms);
  const { terms, hasUnknownWords } = findTerms(secondary);
  // "Cardiology / Clinic 2" and "Cardiology / General" are cardiology.
  const saysNothing =
    !hasUnknownWords && terms.every(({ roles }) => roles.includes('filler') || roles.includes('general'));
  const inherited = saysNothing && !has(terms, 'medical') && !has(terms, 'surgical') ? readName(primary, []) : [];
  return [...new Set(inherited.length > 0 ? inherited : own)];
}
