// What the triage pages receive and send. docs/triage.md describes the requests.
import type { Department, Urgency } from '../../agents/triage/index.js';

export type { Department, Urgency };

export interface NamedDepartment {
  /** Of its HealthcareService. */
  id: string;
  name: string;
}

export type ReferralStatus = 'proposed' | 'confirmed' | 'overridden' | 'rejected' | 'withdrawn';

/** Where an intake's referral stands: the order's department and urgency once there is one, and else the proposal's. */
export interface Referral {
  status: ReferralStatus;
  urgency: Urgency;
  department: NamedDepartment;
}

export interface Reason {
  text: string;
  quote?: string;
  source?: string;
}

/** The reply of `GET /api/referrals/{taskId}` is `{ referral }`, which is missing until there is a proposal. */
export interface ReferralView extends Referral {
  /** The ServiceRequest to decide on. A stale `version` is 409. */
  request: { id: string; version: string };
  /** An order is active, and the patient has since said something more urgent. */
  replacesOrder: boolean;
  /** The urgency is the one that staff set on closing an alarm. */
  isSetByStaff: boolean;
  engine: string;
  notices: string[];
  urgencyReasons: Reason[];
  candidates: (NamedDepartment & { reasons: Reason[] })[];
  /** Every department that an override may name. */
  departments: NamedDepartment[];
  decision?: { by: string; at: string; reason?: string };
}

/** The reply of `GET` and `PUT /api/directory`. */
export interface DirectoryView {
  /** Empty until an administrator has saved a directory. */
  departments: Department[];
  specialties: { id: string; display: string }[];
  shipped: { id: string; title: string }[];
}

/** A file in base64, or the id of a shipped directory. */
export type DirectorySource = { name: string; data: string } | { shipped: string };

/** The reply of `GET /api/overrides?days=`. */
export interface OverrideReport {
  days: number;
  orders: number;
  overridden: number;
  /** The commonest first. `orders` counts every order for which `proposed` was the proposal. */
  pairs: { proposed: string; chosen: string; count: number; orders: number }[];
  urgencies: { proposed: Urgency; chosen: Urgency; count: number; isUnderTriage: boolean }[];
}
