import type { Questionnaire, QuestionnaireResponse, Resource } from '@medplum/fhirtypes';
import { FormRun } from '../../clinical/sdc/index.js';
import { AnteroomError } from '../../core/errors.js';
import type { Repository } from '../../platform/fhir/index.js';
import type { IntakeService } from '../intake/index.js';
import { localTarget } from '../forms/index.js';
import { readReference, recordsOf } from './records.js';

/** A run whose launch contexts are those `given`, or else the response's subject and encounter, and the caller. */
export function startRun(
  service: IntakeService,
  repository: Repository,
  form: Questionnaire,
  { subject, encounter }: Pick<QuestionnaireResponse, 'subject' | 'encounter'>,
  given = new Map<string, Resource[]>(),
): FormRun {
  const references = new Map([
    ['patient', localTarget(service, subject?.reference)?.type === 'Patient' ? subject?.reference : undefined],
    ['encounter', encounter?.reference],
    ['user', repository.access.caller.user?.reference],
  ]);
  const known = new Map(given);
  return new FormRun(form, {
    records: recordsOf(service, repository),
    now: service.clock(),
    async launchContext(name) {
      const reference = references.get(name);
      if (reference && !known.has(name)) known.set(name, [await readReference(service, repository, reference)]);
      const resources = known.get(name);
      if (!resources) throw new AnteroomError('business-rule', `the launch context ${name} was not given`);
      return resources;
    },
  });
}
