export { openDemoClinic } from './demo.js';
export { type RunningServer, startServer } from './server.js';
export type { Services } from './services.js';
