import type { ElementDefinition, ElementDefinitionSlicing, StructureDefinition } from '@medplum/fhirtypes';
import { canonical } from '../../core/canonical.js';
import { cardinality, type ElementSource, type ExtensionSource, heading, type ProfileSource } from './sources.js';

type Discriminator = NonNullable<ElementDefinitionSlicing['discriminator']>[number];

const r4Definition = (type: string): string => `http://hl7.org/fhir/StructureDefinition/${type}`;

function slicing({ sliceBy, closed }: ElementSource): ElementDefinition['slicing'] {
  if (!sliceBy) return undefined;
  const [type, path] = sliceBy.split(' ');
  return { discriminator: [{ type, path } as Discriminator], rules: closed ? 'closed' : 'open' };
}

function typesOf({ types, references, profile }: ElementSource): ElementDefinition['type'] {
  if (references) return [{ code: 'Reference', targetProfile: references.map(r4Definition) }];
  return types?.map((code) => ({ code, profile: profile ? [profile] : undefined }));
}

function element(id: string, source: ElementSource): ElementDefinition {
  const { card, short, code, string, uri, coding, concept, binding, oneOf } = source;
  const sliceName = /:([^.]+)$/.exec(id)?.[1];
  return {
    id,
    path: id.replace(/:[^.]+/g, ''),
    sliceName,
    slicing: slicing(source),
    short,
    ...(card && cardinality(card)),
    type: typesOf(source),
    fixedUri: uri,
    patternCode: code,
    patternString: string,
    patternCoding: coding,
    patternCodeableConcept: concept && { coding: [concept] },
    constraint: oneOf && [
      {
        key: `${/:([^.]+)/.exec(id)?.[1] ?? 'value'}-1`,
        severity: 'error',
        human: `It is one of ${oneOf.join(', ')}`,
        expression: `$this in (${oneOf.map((value) => `'${value}'`).join(' | ')})`,
      },
    ],
    binding: binding ? { strength: 'required', valueSet: binding } : undefined,
  };
}

function constraining(
  type: string,
  id: string,
  description: string,
  elements: ElementDefinition[],
): StructureDefinition {
  return {
    resourceType: 'StructureDefinition',
    ...heading('StructureDefinition', id, description),
    fhirVersion: '4.0.1',
    kind: type === 'Extension' ? 'complex-type' : 'resource',
    abstract: false,
    type,
    baseDefinition: r4Definition(type),
    derivation: 'constraint',
    differential: { element: elements },
  };
}

/** A slice of `extension` is named after the extension of ours that it holds. */
function withExtensionType(id: string, source: ElementSource): ElementSource {
  const name = /\bextension:([^.]+)$/.exec(id)?.[1];
  return name ? { types: ['Extension'], profile: canonical('StructureDefinition', name), ...source } : source;
}

export function profileDefinition(
  name: string,
  { type, description, invariants, elements }: ProfileSource,
): StructureDefinition {
  const constraint = Object.entries(invariants).map(([key, rule]) => ({ key, severity: 'error' as const, ...rule }));
  return constraining(type, name, description, [
    { id: type, path: type, constraint: constraint.length > 0 ? constraint : undefined },
    ...Object.entries(elements).map(([id, source]) => ({
      ...element(`${type}.${id}`, withExtensionType(id, source)),
      mustSupport: source.card !== '0..0' && !id.endsWith('extension') ? true : undefined,
    })),
  ]);
}

export function extensionDefinition(name: string, source: ExtensionSource): StructureDefinition {
  const { description, context, repeats, type, parts = {} } = source;
  const elements = [
    element('Extension', { card: repeats ? '0..*' : '0..1' }),
    element('Extension.extension', type ? { card: '0..0' } : { sliceBy: 'value url', closed: true }),
    ...Object.entries(parts).flatMap(([part, { card, short, type: partType, oneOf }]) => [
      element(`Extension.extension:${part}`, { card, short }),
      element(`Extension.extension:${part}.url`, { uri: part }),
      element(`Extension.extension:${part}.value[x]`, { card: '1..1', types: [partType], oneOf }),
    ]),
    element('Extension.url', { uri: canonical('StructureDefinition', name) }),
    element('Extension.value[x]', type ? { card: '1..1', types: [type] } : { card: '0..0' }),
  ];
  return {
    ...constraining('Extension', name, description, elements),
    context: context.map((expression) => ({ type: 'element', expression })),
  };
}
