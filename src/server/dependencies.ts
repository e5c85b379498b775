import type { Request } from 'express';
import type { Access } from '../platform/auth/index.js';
import type { Repository } from '../platform/fhir/index.js';
import type { Services } from './services.js';

export interface RouteDependencies extends Services {
  /** What the request's bearer token allows. */
  accessOf(this: void, request: Request): Promise<Access>;
  repositoryOf(this: void, request: Request): Promise<Repository>;
}
