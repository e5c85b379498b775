import type { Request } from 'express';
import type Provider from 'oidc-provider';
import type { Access, Auth } from '../../platform/auth/index.js';
import type { FhirService } from '../../platform/fhir/index.js';

export interface AuthDependencies {
  auth: Auth;
  fhir: FhirService;
  accessOf(this: void, request: Request): Promise<Access>;
}

export interface SignInDependencies extends AuthDependencies {
  currentProvider(this: void): Promise<Provider>;
}
