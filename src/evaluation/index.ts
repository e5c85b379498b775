export { PLAYERS } from './bench.js';
export { readRun } from './report/comparison.js';
export { reportOf } from './report/page.js';
export { summaryOf } from './report/summary.js';
export { ORIGINS, type Run } from './results.js';
export { type Progress, runEvaluation } from './run.js';
export { type Kind, KINDS, openSuite, shippedFiles } from './suites.js';
export { requireJudge } from './triage/index.js';
