export { createTerminologyService } from './service.js';
export type { TerminologyService, TerminologyServiceOptions } from './service.js';
export { shippedCodes } from './shipped/codes.js';
