import type { Parameters, ParametersParameter } from '@medplum/fhirtypes';
import type { Api } from '../session/session.js';

export interface Invitation {
  link: string;
  expires?: string;
}

async function invite(api: Api, operation: string, given?: ParametersParameter[]): Promise<Invitation> {
  const { parameter = [] } = await api<Parameters>(operation, {
    body: { resourceType: 'Parameters', parameter: given },
  });
  const link = parameter.find(({ name }) => name === 'link')?.valueUrl;
  if (!link) throw new Error('The server sent no link for this patient.');
  return { link, expires: parameter.find(({ name }) => name === 'expires')?.valueInstant };
}

/** On the standard form, unless `form` names one of the site's own. */
export function startIntake(api: Api, patientId: string, form?: string): Promise<Invitation> {
  const given = form ? [{ name: 'questionnaire', valueCanonical: form }] : undefined;
  return invite(api, `fhir/Patient/${patientId}/$start-intake`, given);
}

export function replaceLink(api: Api, taskId: string): Promise<Invitation> {
  return invite(api, `fhir/Task/${taskId}/$new-link`);
}
