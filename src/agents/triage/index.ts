export { listSpecialties, rankDepartments, type RankedDepartment } from './departments/index.js';
export {
  type Department,
  DIRECTORY_LIMITS,
  readDirectory,
  SHIPPED_DIRECTORIES,
  shippedDirectory,
} from './directory/index.js';
export type { Account, History, HistoryFinding } from './history.js';
export { type InquiryQuestion, listQuestions } from './inquiry/index.js';
export { personIn, TRIAGE_MESSAGE, type TriageMessage } from './message.js';
export { readAccount, readHistory, withMeasurements, withReading } from './recipient.js';
export { type Person, type RedFlag, type RedFlagScreen, redFlagScreenOf, type Sign } from './red-flags/index.js';
export { nameOfDepartment, REFERRAL } from './referral.js';
export { engineOf, inquire, MOST_ROUNDS, type Triage, triage, triageBuiltIn, type TriageOptions } from './triage.js';
export { assessUrgency, isMoreUrgent, URGENCIES, type Urgency } from './urgency/index.js';
