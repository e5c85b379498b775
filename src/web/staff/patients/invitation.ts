import type { Parameters, ParametersParameter } from '@medplum/fhirtypes';

export interface Invitation {
  taskId: string;
  link: string;
  /** Opens the intake with no date of birth. */
  token: string;
  expires?: string;
}

export function invitationIn({ parameter = [] }: Parameters): Invitation {
  const output = (wanted: string): ParametersParameter | undefined => parameter.find(({ name }) => name === wanted);
  const [taskId, link, token] = [
    output('task')?.valueReference?.reference?.split('/')[1],
    output('link')?.valueUrl,
    output('token')?.valueString,
  ];
  if (!taskId || !link || !token) throw new Error('The server sent no link for this patient.');
  return { taskId, link, token, expires: output('expires')?.valueInstant };
}
