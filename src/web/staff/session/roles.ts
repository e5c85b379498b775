import type { Me, Role } from '../../../platform/auth/index.js';

export const ROLE_NAMES: Record<Role, string> = {
  administrator: 'Administrator',
  clinician: 'Clinician',
  nurse: 'Nurse',
  'front-desk': 'Front desk',
  student: 'Student',
  patient: 'Patient',
};

const ALLOWED = {
  'see-worklist': ['clinician', 'nurse', 'front-desk'],
  'start-intake': ['clinician', 'nurse', 'front-desk'],
  review: ['clinician', 'nurse'],
  sign: ['clinician'],
  'see-departments': ['administrator', 'clinician', 'nurse'],
  practise: ['student', 'clinician', 'nurse', 'administrator'],
  teach: ['clinician', 'administrator'],
  administer: ['administrator'],
} satisfies Record<string, Role[]>;

/** What to offer this user. The server decides what they may really do. */
export function may(user: Me, action: keyof typeof ALLOWED): boolean {
  return ALLOWED[action].some((role) => role === user.role);
}
