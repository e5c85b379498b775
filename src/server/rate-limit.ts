import type { RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { AnteroomError } from '../core/errors.js';
import { bearerOf } from './bearer.js';

/** Counts by token where there is one, since a whole waiting room shares one address. */
export function limitRate(perMinute: number): RequestHandler {
  return rateLimit({
    limit: perMinute || Infinity,
    skip: () => perMinute === 0,
    standardHeaders: true,
    legacyHeaders: false,
    validate: false,
    keyGenerator: (request) => bearerOf(request) ?? ipKeyGenerator(request.ip ?? ''),
    handler: (_request, _response, next) =>
      next(new AnteroomError('throttled', `More than ${perMinute} requests a minute. Wait a moment and try again.`)),
  });
}
