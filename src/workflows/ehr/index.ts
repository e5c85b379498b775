export { answerPatientView, CDS_SERVICE } from './cds-hooks.js';
export { listEncounters } from './encounters.js';
export { completeLaunch, viewLaunch } from './launch.js';
export { ownLaunchClient, registerOwnServer } from './own-server.js';
export { inviteFromChart, viewChart } from './prefill.js';
export { sendToEhr, settleUnknown } from './send.js';
export type { EhrService, Requester } from './service.js';
export type * from './views.js';
export { listClosedIntakes, markCorrected, viewWriteBack } from './write-back.js';
