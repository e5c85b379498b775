export { type Assessment, assessUrgency, type Urgency, type UrgencyReason } from './assess.js';
