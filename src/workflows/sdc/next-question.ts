import type { Parameters, Questionnaire, QuestionnaireResponse } from '@medplum/fhirtypes';
import { RED_FLAG } from '../../agents/intake/index.js';
import type { OperationCall } from '../../platform/fhir/index.js';
import { IS_ADAPTIVE } from './adaptive-form.js';
import { parametersByName, responseAmong } from './parameters.js';
import { containedFormOf, replay } from './replay.js';
import type { IntakeService } from '../intake/index.js';

/** SDC's name for the input, and the one in Epic's variant, each with the name of its output. */
const OUTPUTS = { 'questionnaire-response': 'return', in: 'out' };

export async function nextQuestionOperation(
  service: IntakeService,
  call: OperationCall,
): Promise<Parameters | QuestionnaireResponse> {
  const named = parametersByName(call, Object.keys(OUTPUTS));
  const sent = responseAmong([call.resource, ...[...named.values()].map(({ resource }) => resource)]);
  const given = { ...sent, authored: sent.authored ?? service.clock().toISOString() };
  const { source, form, interview, items, answers, pending } = await replay(service, call.repository, given);

  const earlier = containedFormOf(given);
  const shown: Questionnaire = {
    resourceType: 'Questionnaire',
    id: earlier?.id ?? 'adaptive',
    extension: [IS_ADAPTIVE],
    title: form.title,
    derivedFrom: [source],
    status: 'active',
    item: items,
  };
  const response: QuestionnaireResponse = {
    ...given,
    contained: [shown, ...(given.contained ?? []).filter((resource) => resource !== earlier)],
    questionnaire: `#${shown.id}`,
    status: pending ? 'in-progress' : 'completed',
    item: answers,
  };
  // No staff hear of a red flag from us, so the client gets what it needs to tell them.
  RED_FLAG.set(response, ...RED_FLAG.all(interview));
  const output = Object.entries(OUTPUTS).find(([input]) => named.get(input)?.resource)?.[1];
  return output ? { resourceType: 'Parameters', parameter: [{ name: output, resource: response }] } : response;
}
