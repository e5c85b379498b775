import type { OperationDefinition, OperationDefinitionParameter, ResourceType } from '@medplum/fhirtypes';
import { cardinality, heading, type OperationSource } from './sources.js';

function parameters(use: 'in' | 'out', source: OperationSource): OperationDefinitionParameter[] {
  return Object.entries(source[use]).map(([name, { card, type, target, documentation }]) => ({
    name,
    use,
    ...cardinality(card),
    documentation,
    type: type as OperationDefinitionParameter['type'],
    targetProfile: target ? [`http://hl7.org/fhir/StructureDefinition/${target}`] : undefined,
  }));
}

export function operationDefinition(code: string, source: OperationSource): OperationDefinition {
  const { description, resource, levels, affectsState } = source;
  return {
    resourceType: 'OperationDefinition',
    ...heading('OperationDefinition', code, description),
    kind: 'operation',
    affectsState,
    code,
    resource: [resource as ResourceType],
    system: levels.includes('system'),
    type: levels.includes('type'),
    instance: levels.includes('instance'),
    parameter: [...parameters('in', source), ...parameters('out', source)],
  };
}
