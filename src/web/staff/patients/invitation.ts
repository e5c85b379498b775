import type { Parameters } from '@medplum/fhirtypes';
import type { Api } from '../session/session.js';

export interface Invitation {
  link: string;
  expires?: string;
}

async function invite(api: Api, operation: string): Promise<Invitation> {
  const { parameter = [] } = await api<Parameters>(operation, { body: { resourceType: 'Parameters' } });
  const link = parameter.find(({ name }) => name === 'link')?.valueUrl;
  if (!link) throw new Error('The server sent no link for this patient.');
  return { link, expires: parameter.find(({ name }) => name === 'expires')?.valueInstant };
}

export function startIntake(api: Api, patientId: string): Promise<Invitation> {
  return invite(api, `fhir/Patient/${patientId}/$start-intake`);
}

export function replaceLink(api: Api, taskId: string): Promise<Invitation> {
  return invite(api, `fhir/Task/${taskId}/$new-link`);
}
