import type { Clock } from '../../core/clock.js';
import type { Settings } from '../../core/settings.js';

/** What every step of the triage workflow is given. */
export interface TriageService {
  settings: Pick<Settings, 'baseUrl' | 'clinicName'>;
  clock: Clock;
}
