export { intakeOperations } from './operations.js';
export { editDraft, viewReview } from './review.js';
export { type IntakeService, pinForm } from './service.js';
export { sign } from './sign.js';
export { type Invitation, inviteAgain, startIntake } from './start.js';
export { accessOfPass, openLink, submitTurn, viewIntake } from './turns.js';
export type * from './views.js';
export { readWorklist } from './worklist.js';
