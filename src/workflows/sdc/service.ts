import { z } from 'zod';
import { readContent } from '../../core/content.js';
import type { IntakeService } from '../intake/index.js';

const words = z.string().min(1);
const WORDING = z.strictObject({ done: words, stopped: words, notAlerted: words, instead: words, whatNext: words });
type AdaptiveWording = z.output<typeof WORDING>;

export interface ReplayingService extends IntakeService {
  adaptiveWording: AdaptiveWording;
}

/** A replay must give the same questions each time, so no model takes part. Nor may it say that anyone was told. */
export function replayingService(service: IntakeService): ReplayingService {
  const adaptiveWording = readContent('guidance/en/adaptive.yaml', WORDING);
  const { done, stopped, notAlerted } = adaptiveWording;
  const wording = { ...service.content.wording, done, stopped, alerted: notAlerted };
  return { ...service, content: { ...service.content, models: undefined, wording }, adaptiveWording };
}
