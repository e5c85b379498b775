export { type Failure, FAILURES, type ModelOutcome, type Models, type ModelUse } from './models.js';
export { loadPrompt } from './prompts.js';
export { explain, loadModels, openModels } from './start-up.js';
