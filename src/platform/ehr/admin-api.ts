// What the admin page sends to, and gets from, /api/admin/ehrs. docs/ehr.md describes each field.
import type { ClientAuthentication } from '../auth/index.js';

export type StaffStanding = 'refused' | 'front-desk' | 'nurse' | 'clinician';

export interface EhrRegistration {
  name: string;
  /** The EHR's FHIR address, as its launches give it. */
  iss: string;
  /** The name of a file in guidance/vendors. */
  vendor: string;
  clientId: string;
  authentication: ClientAuthentication;
  /** The origins that may show the app in a frame. */
  frameAncestors: string[];
  /** The EHR's own ids of the Practitioners who may sign. */
  clinicians: string[];
  nurses: string[];
  otherStaff: StaffStanding;
  /** Replaces the vendor's scopes for staff. */
  scope?: string;
  /** The LOINC code under which the site files the note. */
  noteType?: string;
  /** For an EHR whose discovery document names no issuer of ID tokens. */
  openIdIssuer?: string;
  /** A public client of the EHR's patient portal. Without it, patients cannot launch. */
  portalClientId?: string;
  portalIss?: string;
  /** The `iss` of its CDS Hooks tokens. Without it, it gets no cards. */
  cdsIssuer?: string;
  cdsJwksUrl?: string;
}

/** What to give the vendor when registering Anteroom there. */
export interface AppAddresses {
  launchUrl: string;
  redirectUri: string;
  standaloneUrl: string;
  scope: string;
  jwksUrl?: string;
  portalLaunchUrl?: string;
  portalScope?: string;
  cdsDiscoveryUrl?: string;
}

export interface EhrView extends EhrRegistration {
  id: string;
  disabled: boolean;
  /** It is this very server, whose own accounts then give the roles. */
  isSelf: boolean;
  app: AppAddresses;
}

export interface EhrList {
  ehrs: EhrView[];
  vendors: { id: string; name: string }[];
}
