export { openDatabase } from './database.js';
export type { Queries, Tables } from './database.js';
export { describeFault } from './fault.js';
export { openJobQueue } from './jobs.js';
export type { Attempt, JobHandler, JobQueue } from './jobs.js';
export { allOf, anyOf, PREPARED, Statement } from './statement.js';
