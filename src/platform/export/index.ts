export { STATUS_PATH } from './context.js';
export type { ExportContext } from './context.js';
export { exportOperations } from './kick-off.js';
export { workOnExports } from './run.js';
export { deleteExport, exportStatus, openExportFile } from './status.js';
