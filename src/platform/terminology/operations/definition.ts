import type { Parameters, ParametersParameter, Resource } from '@medplum/fhirtypes';
import type { Clock } from '../../../core/clock.js';
import type { Catalog, TerminologyType } from '../catalog.js';
import type { Input } from './input.js';

/** One of R4's terminology operations. Each answers GET and POST, on its type and on an instance. */
export interface TerminologyOperation {
  type: TerminologyType;
  code: string;
  parameters: readonly string[];
  run(input: Input, catalog: Catalog, clock: Clock): Promise<Resource>;
}

/** Leaves out those that have no value. */
export function present(parameters: ParametersParameter[]): ParametersParameter[] {
  return parameters.filter(({ name: _name, ...value }) => Object.values(value).some((one) => one !== undefined));
}

export function answer(parameters: ParametersParameter[]): Parameters {
  return { resourceType: 'Parameters', parameter: present(parameters) };
}
