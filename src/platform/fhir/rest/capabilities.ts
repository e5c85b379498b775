import type {
  CapabilityStatement,
  CapabilityStatementRestResource,
  CapabilityStatementRestResourceOperation,
  CapabilityStatementRestSecurity,
  ResourceType,
} from '@medplum/fhirtypes';
import { isFollowable, searchParametersOf } from '../definitions/search-parameters.js';
import { resourceTypes } from '../definitions/structures.js';
import type { RoutedOperation } from './operations.js';

export interface Capabilities {
  baseUrl: string;
  date: Date;
  operations: RoutedOperation[];
  profilesOf(type: ResourceType): string[];
}

const READING = ['read', 'vread', 'search-type'] as const;
const ALL = [...READING, 'create', 'update', 'patch', 'delete', 'history-instance', 'history-type'] as const;

const listed = (operations: RoutedOperation[]): CapabilityStatementRestResourceOperation[] =>
  operations.map(({ code, definition }) => ({ name: code, definition }));

function security(baseUrl: string): CapabilityStatementRestSecurity {
  const endpoints = ['authorize', 'token'].map((url) => ({ url, valueUri: `${baseUrl}/auth/${url}` }));
  return {
    extension: [{ url: 'http://fhir-registry.smarthealthit.org/StructureDefinition/oauth-uris', extension: endpoints }],
    cors: true,
    service: [
      { coding: [{ system: 'http://terminology.hl7.org/CodeSystem/restful-security-service', code: 'SMART-on-FHIR' }] },
    ],
  };
}

function resources(capabilities: Capabilities): CapabilityStatementRestResource[] {
  const types = [...resourceTypes()];
  const links = types.flatMap((source) =>
    [...searchParametersOf(source).values()]
      .filter(isFollowable)
      .map(({ code, targets }) => ({ source, targets, name: `${source}:${code}` })),
  );
  return types.map((type) => {
    const writable = type !== 'AuditEvent';
    return {
      type,
      supportedProfile: capabilities.profilesOf(type),
      interaction: (writable ? ALL : READING).map((code) => ({ code })),
      versioning: 'versioned-update',
      readHistory: writable,
      updateCreate: writable,
      conditionalCreate: writable,
      conditionalRead: 'full-support',
      conditionalUpdate: writable,
      conditionalDelete: writable ? 'single' : 'not-supported',
      searchInclude: links.filter(({ source }) => source === type).map(({ name }) => name),
      searchRevInclude: links.filter(({ targets }) => targets.includes(type)).map(({ name }) => name),
      searchParam: [...searchParametersOf(type).values()].map(({ code, url, type: kind }) => ({
        name: code,
        definition: url,
        type: kind,
      })),
      operation: listed(
        capabilities.operations.filter(({ resourceType, onEveryType }) => onEveryType ?? resourceType === type),
      ),
    };
  });
}

/** Describes the server from the same tables that it searches and routes by. */
export function capabilityStatement(capabilities: Capabilities): CapabilityStatement {
  const { baseUrl, date, operations } = capabilities;
  return {
    resourceType: 'CapabilityStatement',
    url: `${baseUrl}/fhir/metadata`,
    name: 'Anteroom',
    status: 'active',
    date: date.toISOString(),
    kind: 'instance',
    software: { name: 'Anteroom' },
    implementation: { description: "Anteroom takes the patient's history before the visit", url: `${baseUrl}/fhir` },
    fhirVersion: '4.0.1',
    format: ['application/fhir+json', 'json'],
    patchFormat: ['application/json-patch+json'],
    rest: [
      {
        mode: 'server',
        security: security(baseUrl),
        resource: resources(capabilities),
        interaction: (['transaction', 'batch', 'search-system', 'history-system'] as const).map((code) => ({ code })),
        operation: listed(operations.filter(({ levels }) => levels.includes('system'))),
        compartment: ['http://hl7.org/fhir/CompartmentDefinition/patient'],
      },
    ],
  };
}
