export { openDatabase } from './database.js';
export type { Queries, Tables } from './database.js';
