export { type Assessment, assessUrgency, type UrgencyReason } from './assess.js';
export { isMoreUrgent, URGENCIES, type Urgency } from './levels.js';
