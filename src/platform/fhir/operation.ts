import type { Parameters, Resource, ResourceType } from '@medplum/fhirtypes';
import type { Repository } from './repository.js';

export interface OperationCall {
  repository: Repository;
  /** The instance's id, where it was called on one. */
  id?: string;
  /** The body, or a GET's query as Parameters. A bare resource in the body is `resource`. */
  parameters: Parameters;
  resource?: Resource;
}

/** A FHIR operation. Those handed to the FHIR service are routed, and listed in the CapabilityStatement. */
export interface Operation {
  /** Without the dollar sign. */
  code: string;
  /** The canonical URL of its OperationDefinition. */
  definition: string;
  resourceType?: ResourceType;
  levels: readonly ('system' | 'type' | 'instance')[];
  /** One that changes nothing also answers GET. */
  affectsState: boolean;
  run(call: OperationCall): Promise<Resource>;
}
