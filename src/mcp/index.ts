// Import this module only when it is needed: the SDK is slow to load.
export { answerOverHttp, serveOverStdio } from './transports.js';
