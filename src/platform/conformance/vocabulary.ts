import type { CodeSystem, NamingSystem, Questionnaire, ValueSet, ValueSetComposeInclude } from '@medplum/fhirtypes';
import { itemsOf } from '../../clinical/forms/index.js';
import { canonical } from '../../core/canonical.js';
import { heading, type VocabularySource } from './sources.js';

/** The codes of a system that items of these forms carry, with their displays. */
function codesInForms(system: string, forms: Questionnaire[]): [string, string | undefined][] {
  return forms
    .flatMap((form) => itemsOf(form))
    .flatMap(({ code = [], answerOption = [] }) => [...code, ...answerOption.flatMap((one) => one.valueCoding ?? [])])
    .flatMap((coding): [string, string | undefined][] =>
      coding.system === system && coding.code ? [[coding.code, coding.display]] : [],
    );
}

function valueSet(id: string, description: string, include: ValueSetComposeInclude): ValueSet {
  return { resourceType: 'ValueSet', ...heading('ValueSet', id, description), compose: { include: [include] } };
}

/** Our small code systems, each with a value set of the same name, then the other value sets and naming systems. */
export function vocabularyDefinitions(
  { codeSystems, valueSets, namingSystems }: VocabularySource,
  forms: Questionnaire[],
): (CodeSystem | ValueSet | NamingSystem)[] {
  const systems = Object.entries(codeSystems).flatMap(([id, { description, codes }]) => {
    const system = canonical('CodeSystem', id);
    const displays = new Map([...codesInForms(system, forms), ...Object.entries(codes)]);
    const codeSystem: CodeSystem = {
      resourceType: 'CodeSystem',
      ...heading('CodeSystem', id, description),
      caseSensitive: true,
      valueSet: canonical('ValueSet', id),
      content: 'complete',
      count: displays.size,
      concept: [...displays].map(([code, display]) => ({ code, display })),
    };
    return [codeSystem, valueSet(id, description, { system })];
  });
  const selections = Object.entries(valueSets).map(([id, { description, system, codes }]) =>
    valueSet(id, description, { system, concept: codes.map((code) => ({ code })) }),
  );
  const identifiers = Object.entries(namingSystems).map(([id, { description, date }]): NamingSystem => {
    const { name, status, url } = heading('NamingSystem', id, description);
    const uniqueId = [{ type: 'uri' as const, value: url, preferred: true }];
    return { resourceType: 'NamingSystem', id, name, status, kind: 'identifier', date, description, uniqueId };
  });
  return [...systems, ...selections, ...identifiers];
}

/** Each code of one of our value sets, with its system. */
export function expand({ compose }: ValueSet, codeSystems: CodeSystem[]): Map<string, string> {
  return new Map(
    (compose?.include ?? []).flatMap(({ system = '', concept }) =>
      (concept ?? codeSystems.find(({ url }) => url === system)?.concept ?? []).map(({ code }) => [code, system]),
    ),
  );
}
