export { type Conformance, loadConformance } from './conformance.js';
export { publish } from './publish.js';
export { heading } from './sources.js';
