export { READING_QUEUE, readWithModel } from './model-reading.js';
export { openReport } from './open.js';
export { editReport, protocolChoices, suggestTerms, viewReport } from './review.js';
export { createReportService, type ReportService } from './service.js';
export { reportClosings } from './sign.js';
export { structureOperation } from './structure-operation.js';
