export { SDC_RESOURCES } from './adaptive-form.js';
export { sdcOperations } from './operations.js';
