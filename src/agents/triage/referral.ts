import type { Code } from '../../clinical/terminology/index.js';
import { SNOMED } from '../../core/canonical.js';
import type { Department } from './directory/index.js';

export const REFERRAL: Code = { system: SNOMED, code: '3457005', display: 'Patient referral' };

export function nameOfDepartment({ primary, secondary }: Pick<Department, 'primary' | 'secondary'>): string {
  return secondary && secondary !== primary ? `${primary} / ${secondary}` : primary;
}
