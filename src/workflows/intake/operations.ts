import type { Parameters, ResourceType } from '@medplum/fhirtypes';
import { z } from 'zod';
import { canonical } from '../../core/canonical.js';
import type { Operation } from '../../platform/fhir/index.js';
import { readParameters } from '../parameters.js';
import { typedText } from '../text.js';
import { retract } from './retract.js';
import type { IntakeService } from './service.js';
import { reject, sign } from './sign.js';
import { type Invitation, inviteAgain, startIntake } from './start.js';

const START = z.strictObject({
  questionnaire: z
    .string()
    .regex(/^[^|\s]+(\|.+)?$/, 'must be a canonical URL')
    .optional(),
  encounter: z.object({ reference: z.string().regex(/^Encounter\/[\w.-]+$/, 'must be Encounter/ID') }).optional(),
});
const SIGN = z.strictObject({ draftVersion: z.union([z.string(), z.int().transform(String)]).optional() });
const WITH_REASON = z.strictObject({ reason: typedText(2000) });

function invitationParameters({ taskId, link, token, expires }: Invitation): Parameters {
  return {
    resourceType: 'Parameters',
    parameter: [
      { name: 'task', valueReference: { reference: `Task/${taskId}` } },
      { name: 'link', valueUrl: link },
      { name: 'token', valueString: token },
      { name: 'expires', valueInstant: expires.toISOString() },
    ],
  };
}

function onInstance(resourceType: ResourceType, code: string, run: Operation['run']): Operation {
  return {
    code,
    definition: canonical('OperationDefinition', code),
    resourceType,
    levels: ['instance'],
    affectsState: true,
    run,
  };
}

export function intakeOperations(service: IntakeService): Operation[] {
  return [
    onInstance('Patient', 'start-intake', async ({ repository, id = '', parameters }) => {
      const { encounter, questionnaire } = readParameters(parameters, START);
      const encounterId = encounter?.reference.split('/')[1];
      return invitationParameters(await startIntake(service, repository, id, { encounterId, questionnaire }));
    }),
    onInstance('Task', 'new-link', async ({ repository, id = '' }) =>
      invitationParameters(await inviteAgain(service, repository, id, { replace: true })),
    ),
    onInstance('Task', 'sign', ({ repository, id = '', parameters }) =>
      sign(service, repository, id, readParameters(parameters, SIGN).draftVersion),
    ),
    onInstance('Task', 'reject', ({ repository, id = '', parameters }) =>
      reject(service, repository, id, readParameters(parameters, WITH_REASON).reason),
    ),
    onInstance('Task', 'retract', ({ repository, id = '', parameters }) =>
      retract(service, repository, id, readParameters(parameters, WITH_REASON).reason),
    ),
  ];
}
