import type { Parameters, Resource, ResourceType } from '@medplum/fhirtypes';
import type { Repository } from './repository.js';
import type { FhirRequest } from './rest/message.js';

export interface OperationCall {
  repository: Repository;
  /** The instance's id, where it was called on one. */
  id?: string;
  /** The body, or a GET's query as Parameters. A bare resource in the body is `resource`. */
  parameters: Parameters;
  resource?: Resource;
  request: FhirRequest;
}

/** The answer of an operation whose work goes on after the reply: 202, with the address to poll. */
export interface Accepted {
  statusUrl: string;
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
  run(call: OperationCall): Promise<Resource | Accepted>;
}
