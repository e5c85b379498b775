export { deleteCase, previewCase, saveCase, viewCase } from './cases.js';
export { askInConsultation, endConsultation, startConsultation, viewConsultation, viewHome } from './consultations.js';
export type { Training } from './service.js';
