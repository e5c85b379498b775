import type { Questionnaire, Resource } from '@medplum/fhirtypes';
import { sdcExtension } from '../../clinical/forms/index.js';
import { canonical } from '../../core/canonical.js';

export const IS_ADAPTIVE = { url: sdcExtension('questionnaireAdaptive'), valueBoolean: true };

/** How an adaptive-form client finds the intake. By SDC's rule it has no items. */
export const ADAPTIVE_INTAKE: Questionnaire = {
  resourceType: 'Questionnaire',
  id: 'intake-adaptive',
  extension: [IS_ADAPTIVE],
  url: canonical('Questionnaire', 'intake-adaptive'),
  version: '1.0.0',
  name: 'IntakeAdaptive',
  title: 'Pre-visit intake (adaptive)',
  derivedFrom: [canonical('Questionnaire', 'intake')],
  status: 'active',
  subjectType: ['Patient'],
  description:
    'The pre-visit intake, a question at a time, through Questionnaire/$next-question. That operation stores ' +
    'nothing, so emergency advice reaches the patient and alerts no staff.',
};

export const SDC_RESOURCES: Resource[] = [ADAPTIVE_INTAKE];
