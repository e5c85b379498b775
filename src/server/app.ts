import express, { type Express, type Request } from 'express';
import { AnteroomError } from '../core/errors.js';
import { type Access, accessFor } from '../platform/auth/index.js';
import { authRoutes, fhirCrossOrigin } from './auth/index.js';
import { auditRefusals } from './audit-refusals.js';
import { bearerOf } from './bearer.js';
import { ehrRoutes } from './ehr/index.js';
import { exportRoutes } from './export-routes.js';
import { fhirRoutes } from './fhir-routes.js';
import { healthRoutes } from './health-routes.js';
import { intakeRoutes } from './intake-routes.js';
import { mcpRoutes } from './mcp-routes.js';
import { metricsRoutes } from './metrics-routes.js';
import { reportRoutes } from './report-routes.js';
import { reviewRoutes } from './review-routes.js';
import { sendOutcome } from './outcome.js';
import { pageRoutes } from './page-routes.js';
import { limitRate } from './rate-limit.js';
import type { Services } from './services.js';
import { trainingRoutes } from './training-routes.js';
import { triageRoutes } from './triage-routes.js';

/** Every route of the server, in the order in which a request meets them. */
export function createApp(services: Services): Express {
  const { auth, db, fhir, logger, settings, system, terminology } = services;
  const accessOf = async (request: Request): Promise<Access> => accessFor(await auth.authenticate(bearerOf(request)));
  const dependencies = {
    ...services,
    accessOf,
    repositoryOf: async (request: Request) => fhir.repositoryFor(await accessOf(request)),
    terminologyCapabilities: () => terminology.capabilities(system),
  };
  return express()
    .disable('x-powered-by')
    .set('trust proxy', settings.trustedProxies)
    .use(healthRoutes(db))
    .use('/fhir', fhirCrossOrigin(auth))
    .use(limitRate(settings.rateLimit))
    .use(authRoutes(dependencies))
    .use('/fhir', exportRoutes(dependencies), fhirRoutes(dependencies))
    .use(
      '/api',
      intakeRoutes(dependencies),
      reviewRoutes(dependencies),
      triageRoutes(dependencies),
      trainingRoutes(dependencies),
      reportRoutes(dependencies),
      auditRefusals(dependencies),
    )
    .use('/mcp', mcpRoutes(dependencies))
    .use(metricsRoutes(dependencies))
    .use(ehrRoutes(dependencies))
    .use(pageRoutes(dependencies))
    .use((request: Request) => {
      throw new AnteroomError('not-found', `Nothing answers ${request.method} at this address`);
    })
    .use(sendOutcome(logger));
}
