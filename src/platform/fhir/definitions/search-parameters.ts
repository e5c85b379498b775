import { readJson } from '@medplum/definitions';
import type { Bundle, Patient, SearchParameter as Definition } from '@medplum/fhirtypes';
import { compilePath, type ElementPath } from './element-path.js';
import { isResourceType, type Property, resourceTypes, structureOf } from './structures.js';

export type ParameterType = Exclude<Definition['type'], 'special'>;

export interface SearchParameter {
  code: string;
  type: ParameterType;
  url?: string;
  paths: ElementPath[];
  /** The resource types that a reference may point at. */
  targets: string[];
  /** Whether a reference counts only if it points at one of `targets`, as `patient` does on `subject`. */
  narrowed: boolean;
  /** For a composite: its parts, once for each element that can hold them. */
  groups: { repeats: boolean; parts: SearchParameter[] }[];
}

const RESOLVE = /\.where\(resolve\(\) is (\w+)\)/;

/** The audit trail has a table of its own, with columns for these. */
const AUDIT_EVENT_CODES = new Set(
  '_id _lastUpdated action address agent agent-name altid date entity outcome patient subtype type'.split(' '),
);

/** The one R4 parameter that is a calculation and not a path. */
const DECEASED: ElementPath = {
  name: 'Patient.deceased.exists()',
  types: ['boolean'],
  find: ({ deceasedBoolean, deceasedDateTime }: Partial<Patient>) => [
    {
      value: deceasedBoolean ?? deceasedDateTime !== undefined,
      property: structureOf('Patient').properties.get('deceasedBoolean') as Property,
      occurrence: 0,
    },
  ],
};

let definitions: Definition[] | undefined;
const parametersByType = new Map<string, Map<string, SearchParameter>>();

function allDefinitions(): Definition[] {
  return (definitions ??= ((readJson('fhir/r4/search-parameters.json') as Bundle<Definition>).entry ?? []).flatMap(
    ({ resource }) => (resource?.expression ? [resource] : []),
  ));
}

/** The alternatives of a union, without their brackets. */
function alternativesOf(expression = ''): string[] {
  return expression.split('|').map((part) =>
    part
      .trim()
      .replace(/\.as\(/g, '.ofType(')
      .replace(/^\((.*?\))\)/, '$1'),
  );
}

function pathsOf(names: string[]): ElementPath[] {
  return names
    .map((name) => (name.startsWith(DECEASED.name) ? DECEASED : compilePath(name.replace(RESOLVE, ''))))
    .filter(({ types }) => types.length > 0);
}

function describe({ code, type, url, target }: Definition, names: string[]): SearchParameter {
  const only = RESOLVE.exec(names[0] ?? '')?.[1];
  const targets = only ? [only] : (target?.filter(isResourceType) ?? [...resourceTypes()]);
  return {
    code,
    type: type as ParameterType,
    url,
    paths: pathsOf(names),
    targets,
    narrowed: Boolean(only),
    groups: [],
  };
}

function describeComposite(definition: Definition, roots: string[]): SearchParameter {
  const groups = roots.map((root) => ({
    repeats: root.includes('.'),
    parts: (definition.component ?? []).flatMap(({ definition: url, expression }) => {
      const part = allDefinitions().find((other) => other.url === url);
      const names = expression.includes('%') ? [] : alternativesOf(expression).map((name) => `${root}.${name}`);
      return part ? [describe(part, names)] : [];
    }),
  }));
  const whole = groups.filter(
    ({ parts }) => parts.length === definition.component?.length && parts.every(({ paths }) => paths.length > 0),
  );
  return { ...describe(definition, []), groups: whole };
}

function collect(resourceType: string): SearchParameter[] {
  return allDefinitions()
    .filter(({ base }) => base.some((name: string) => name === resourceType || name === 'Resource'))
    .filter(({ type, code }) => type !== 'special' && code !== 'phonetic')
    .filter(({ code }) => resourceType !== 'AuditEvent' || AUDIT_EVENT_CODES.has(code))
    .map((definition) => {
      const names = alternativesOf(definition.expression)
        .map((name) => (/^[a-z]/.test(name) ? `${resourceType}.${name}` : name))
        .filter((name) => [resourceType, 'Resource'].includes(name.split('.')[0] ?? ''));
      return definition.type === 'composite' ? describeComposite(definition, names) : describe(definition, names);
    })
    .filter(({ paths, groups }) => paths.length > 0 || groups.length > 0);
}

/** The parameters that a type can be searched by. `Resource` gives those that all types share. */
export function searchParametersOf(resourceType: string): ReadonlyMap<string, SearchParameter> {
  let parameters = parametersByType.get(resourceType);
  if (!parameters) {
    parameters = new Map(collect(resourceType).map((parameter) => [parameter.code, parameter]));
    parametersByType.set(resourceType, parameters);
  }
  return parameters;
}

/** Whether a parameter leads to stored resources by id. A canonical URL does not. */
export function isFollowable({ type, paths }: SearchParameter): boolean {
  return type === 'reference' && paths.some(({ types }) => types.includes('Reference'));
}
