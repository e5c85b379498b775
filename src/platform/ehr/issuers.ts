// The EHRs that an administrator has registered. Anteroom talks to no other.
import type { JsonWebKey } from 'node:crypto';
import type { Selectable } from 'kysely';
import { AnteroomError } from '../../core/errors.js';
import type { Role } from '../auth/index.js';
import type { EhrRegistration } from './admin-api.js';
import type { EhrContext } from './context.js';
import { normalIss } from './registration.js';
import type { IssuerTable } from './tables.js';
import { type Vendor, vendorNamed } from './vendors.js';

export interface Issuer extends EhrRegistration {
  id: string;
  disabled: boolean;
  rules: Vendor;
  /** It is this very server, so its patients and its staff are our own. */
  isSelf: boolean;
  credential?: string;
  publicKey?: JsonWebKey;
}

/** Staff launch from the chart, and patients from the portal. Vendors register these as two apps. */
export type Audience = 'staff' | 'patient';

/** The client that our tokens and the audit trail name for an EHR's launches. */
export const clientIdOf = ({ id }: Pick<Issuer, 'id'>): string => `anteroom-ehr-${id}`;

export function issuerIn(context: EhrContext, row: Selectable<IssuerTable>): Issuer {
  return {
    ...row.registration,
    id: row.id,
    disabled: row.disabled,
    rules: vendorNamed(context, row.registration.vendor),
    isSelf: row.iss === normalIss(`${context.baseUrl}/fhir`),
    credential: row.credential ?? undefined,
    publicKey: row.public_key ?? undefined,
  };
}

export async function listIssuers(context: EhrContext): Promise<Issuer[]> {
  const rows = await context.db.selectFrom('ehr_issuer').selectAll().orderBy('id').execute();
  return rows.map((row) => issuerIn(context, row));
}

export async function activeIssuers(context: EhrContext): Promise<Issuer[]> {
  return (await listIssuers(context)).filter(({ disabled }) => !disabled);
}

export async function readIssuer(context: EhrContext, id: string): Promise<Issuer> {
  const issuer = (await listIssuers(context)).find((one) => one.id === id);
  if (issuer) return issuer;
  throw new AnteroomError('not-found', `There is no registered EHR "${id}".`);
}

/** The FHIR address and the client of an audience, if the registration lets it launch. */
export function doorOf(issuer: Issuer, audience: Audience): { iss: string; clientId: string } | undefined {
  const { iss, clientId, portalIss, portalClientId } = issuer;
  if (audience === 'staff') return { iss, clientId };
  return portalClientId === undefined ? undefined : { iss: portalIss ?? iss, clientId: portalClientId };
}

/** The only way from a launch's `iss` to an address that Anteroom will call. */
export async function issuerAt(context: EhrContext, iss: string, audience: Audience): Promise<Issuer> {
  const issuer = (await activeIssuers(context)).find((one) => doorOf(one, audience)?.iss === normalIss(iss));
  if (issuer) return issuer;
  const whom = audience === 'patient' ? ' for patients' : '';
  throw new AnteroomError('forbidden', `This EHR is not registered${whom}. An administrator of Anteroom can add it.`);
}

/** The scopes to ask for. Without `launch`, the EHR is asked to have a patient picked. */
export function scopeOf({ scope, rules }: Issuer, audience: Audience, fromChart: boolean): string {
  const { read, staff } = rules.scopes;
  const wanted = audience === 'patient' ? read : (scope?.split(' ') ?? [...read, ...staff]);
  const resources = wanted.filter((one) => one !== 'launch' && one !== 'launch/patient');
  return [...new Set([fromChart ? 'launch' : 'launch/patient', 'openid', 'fhirUser', ...resources])].join(' ');
}

/** EHRs call every member of staff a Practitioner, so only the registration can say who may sign. */
export function roleAt({ clinicians, nurses, otherStaff }: Issuer, practitionerId?: string): Role | undefined {
  if (clinicians.some((id) => id === practitionerId)) return 'clinician';
  if (nurses.some((id) => id === practitionerId)) return 'nurse';
  return otherStaff === 'refused' ? undefined : otherStaff;
}
