import { canonical } from '../../core/canonical.js';

export const ROLES = ['administrator', 'clinician', 'nurse', 'front-desk', 'student', 'patient'] as const;
export type Role = (typeof ROLES)[number];

/** Who is behind a request, as its bearer token says. */
export interface Caller {
  clientId: string;
  /** Missing for a backend service. `reference` is `Practitioner/id` or `Patient/id`. */
  user?: { reference: string; role: Role; name?: string };
  /** The id of the patient in context. */
  patient?: string;
  /** The id of the encounter in context. */
  encounter?: string;
  /** The granted scopes, in their original spelling. */
  scopes: readonly string[];
}

/** The client behind Anteroom's own staff pages. */
export const STAFF_CLIENT = 'anteroom-staff';

/** The client named by a token from `anteroom token`. */
export const OPERATOR_CLIENT = 'anteroom-operator';

/** The client that the audit trail names for the server's own work. */
export const SERVER_CLIENT = 'anteroom';

/** Whose an export or a Subscription is: the same text for all tokens of one client and one user. */
export function ownerOf({ clientId, user }: Caller): string {
  return user ? `${clientId}/${user.reference}` : clientId;
}

/** The system of the tag that holds a Subscription's owner. */
export const OWNER_SYSTEM = canonical('NamingSystem', 'owner');
