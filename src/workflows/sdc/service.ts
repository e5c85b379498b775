import { z } from 'zod';
import type { IntakeContent } from '../../agents/intake/index.js';
import { readContent } from '../../core/content.js';
import { memoize } from '../../core/memoize.js';
import type { IntakeService } from '../intake/index.js';

const words = z.string().min(1);
const WORDING = z.strictObject({ done: words, stopped: words, notAlerted: words, instead: words, whatNext: words });

export const adaptiveWording = memoize((language) => readContent(`guidance/${language}/adaptive.yaml`, WORDING));

/** A replay must give the same questions each time, so no model takes part. Nor may it say that anyone was told. */
export function replayingService(service: IntakeService): IntakeService {
  function rewording(language: string): Partial<IntakeContent['wording']> {
    const { done, stopped, notAlerted } = adaptiveWording(language);
    return { done, stopped, alerted: notAlerted };
  }
  return { ...service, content: { ...service.content, models: undefined, rewording } };
}
