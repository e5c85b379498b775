export { isTriageForm, triageFormOf } from './form.js';
export { historyOf, type Said } from './history.js';
export { chooseQuestion, type Inquiry } from './inquiry.js';
export { hearMessage, triageMessage } from './message.js';
export { hasUncheckedDanger } from './unchecked.js';
