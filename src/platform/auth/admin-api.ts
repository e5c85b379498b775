/**
 * The JSON API under /api/admin. It takes an administrator's bearer token from the staff pages or `anteroom token`.
 * Failures are OperationOutcomes.
 *
 *   GET    /users                          -> UserView[]
 *   POST   /users                          NewUser -> 201 UserView
 *   PATCH  /users/:username                UserChange -> UserView
 *   POST   /users/:username/sign-in-link   -> SignInLink
 *   GET    /clients                        -> ClientView[]
 *   POST   /clients                        NewClient -> 201 ClientWithSecret
 *   PATCH  /clients/:id                    ClientChange -> ClientView
 *   POST   /clients/:id/secret             -> ClientWithSecret
 *   GET    /keys                           -> KeyView[]
 *   POST   /keys/rotate                    KeyRotation -> KeyView[]
 *   POST   /tokens                         NewToken -> 201 IssuedToken
 */
import type { Role } from './caller.js';

export interface UserView {
  username: string;
  name: string;
  role: Role;
  /** `Practitioner/id`, or `Patient/id` for the patient role. */
  reference: string;
  hasPassword: boolean;
  /** Their `sub` at the hospital's OpenID provider, if they sign in there. */
  providerSubject?: string;
  disabled: boolean;
  createdAt: string;
}

export interface NewUser {
  /** Up to 128 letters, digits and `. _ - @ +`. Case is ignored. */
  username: string;
  name: string;
  role: Role;
  /** Required for the patient role. Staff get a new Practitioner unless it is given. */
  reference?: string;
  /** 12 to 256 characters. Better left out: a sign-in link lets them choose their own. */
  password?: string;
  providerSubject?: string;
}

/** Any change but that of a name ends the user's sessions and tokens. */
export interface UserChange {
  name?: string;
  role?: Role;
  password?: string;
  disabled?: boolean;
}

/** It works once, and replaces the user's earlier links. */
export interface SignInLink {
  url: string;
  expiresAt: string;
}

export type ClientAuthentication = 'public' | 'secret' | 'private_key_jwt';

export interface ClientRegistration {
  /** Shown on the consent page. */
  name: string;
  authentication: ClientAuthentication;
  /** The most that it may be granted, with spaces between scopes. `system/` scopes make it a backend service. */
  scope: string;
  /** Empty for a backend service. */
  redirectUris: string[];
  /** Where an EHR launch opens the app. */
  launchUrl?: string;
  /** For private_key_jwt: its public keys, or the address that serves them. */
  jwks?: { keys: Record<string, unknown>[] };
  jwksUrl?: string;
  /** The site has approved the app for everyone, so nobody is asked. */
  skipConsent: boolean;
}

export interface ClientView extends ClientRegistration {
  id: string;
  disabled: boolean;
  createdAt: string;
}

export interface ClientWithSecret extends ClientView {
  /** For a `secret` client. It is shown this once. */
  secret?: string;
}

export interface NewClient extends Omit<ClientRegistration, 'redirectUris' | 'skipConsent'> {
  /** Up to 64 letters, digits and `. _ -`. Made up if left out. */
  id?: string;
  redirectUris?: string[];
  skipConsent?: boolean;
}

/** `null` removes a value. Disabling a client, or changing its scope, ends its tokens. */
export interface ClientChange {
  name?: string;
  scope?: string;
  redirectUris?: string[];
  launchUrl?: string | null;
  jwks?: ClientRegistration['jwks'] | null;
  jwksUrl?: string | null;
  skipConsent?: boolean;
  disabled?: boolean;
}

export interface KeyView {
  kid: string;
  createdAt: string;
  /** Missing for the key that signs now. */
  retiresAt?: string;
}

export interface KeyRotation {
  /** Withdraws the earlier keys at once, which signs every browser out. */
  retireNow?: boolean;
}

export interface NewToken {
  /** `system/` scopes. */
  scope: string;
}

/** It lasts one hour. */
export interface IssuedToken {
  token: string;
}

/** The reply to `GET /auth/me`, for any signed-in user. */
export interface Me {
  reference: string;
  name: string;
  role: Role;
}
