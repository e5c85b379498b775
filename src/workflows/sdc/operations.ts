import type { ResourceType } from '@medplum/fhirtypes';
import type { Operation } from '../../platform/fhir/index.js';
import type { IntakeService } from '../intake/index.js';
import { assembleOperation } from './assemble.js';
import { extractOperation } from './extract.js';
import { nextQuestionOperation } from './next-question.js';
import { populateOperation } from './populate.js';
import { replayingService } from './service.js';

function operation(
  resourceType: ResourceType,
  code: string,
  levels: Operation['levels'],
  run: Operation['run'],
): Operation {
  const definition = `http://hl7.org/fhir/uv/sdc/OperationDefinition/${resourceType}-${code}`;
  return { code, definition, resourceType, levels, affectsState: false, run };
}

/** The operations of Structured Data Capture. They read with the caller's rights, and store nothing. */
export function sdcOperations(intake: IntakeService): Operation[] {
  const service = replayingService(intake);
  return [
    operation('Questionnaire', 'assemble', ['type', 'instance'], (call) => assembleOperation(service, call)),
    operation('Questionnaire', 'populate', ['type', 'instance'], (call) => populateOperation(service, call)),
    operation('Questionnaire', 'next-question', ['type'], (call) => nextQuestionOperation(service, call)),
    operation('QuestionnaireResponse', 'extract', ['type', 'instance'], (call) => extractOperation(service, call)),
  ];
}
