export type { Department } from '../departments/index.js';
export { DIRECTORY_LIMITS, readDirectory } from './read.js';
export { SHIPPED_DIRECTORIES, shippedDirectory } from './shipped.js';
export { specialtiesNamed } from './specialties.js';
