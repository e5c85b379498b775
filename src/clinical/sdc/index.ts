export { checkConditionChains } from './condition-chains.js';
export type { Structures } from './extract/elements.js';
export { extract, type ExtractOptions } from './extract/extract.js';
export { SDC_LIMITS } from './limits.js';
export { populate } from './populate.js';
export { type Environment, FormRun, launchContextsOf, type Records } from './run.js';
export { settle } from './settle.js';
