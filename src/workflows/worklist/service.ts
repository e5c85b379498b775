import type { Clock } from '../../core/clock.js';
import type { Settings } from '../../core/settings.js';

/** What the worklist and the alarms are given. */
export interface WorklistService {
  settings: Settings;
  clock: Clock;
}
