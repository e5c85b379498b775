import type { Models } from '../../agents/model/index.js';
import { createRadiology, type Radiology } from '../../agents/radiology/index.js';
import type { Clock } from '../../core/clock.js';
import type { Settings } from '../../core/settings.js';

/** What every step of the radiology workflow is given. */
export interface ReportService {
  settings: Settings;
  clock: Clock;
  /** Reads at once, so that no critical finding waits for a model. */
  builtIn: Radiology;
  /** Missing unless a model serves the radiology agent. */
  withModel?: Radiology;
}

export function createReportService(settings: Settings, clock: Clock, models?: Models): ReportService {
  const withModel = models?.serves('radiology') ? createRadiology({ models }) : undefined;
  return { settings, clock, builtIn: createRadiology(), withModel };
}
