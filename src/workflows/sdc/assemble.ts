import type { Questionnaire } from '@medplum/fhirtypes';
import type { OperationCall } from '../../platform/fhir/index.js';
import type { IntakeService } from '../intake/index.js';
import { assembled } from '../forms/index.js';
import { formOfCall } from './forms.js';
import { parametersByName } from './parameters.js';

export async function assembleOperation(service: IntakeService, call: OperationCall): Promise<Questionnaire> {
  const root = await formOfCall(service, call, parametersByName(call, ['questionnaire']));
  const form = await assembled(service, call.repository, root);
  if (form === root) return root;
  // It is a new resource, which a client can store beside its root.
  const { id: _id, meta: _meta, text: _text, ...fresh } = form;
  return fresh;
}
