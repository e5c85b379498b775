import './tables.js';

export { accessTokenOf } from './access-token.js';
export type * from './admin-api.js';
export { addEhr, changeEhr, listEhrs, removeEhr } from './administration.js';
export {
  type Authorization,
  beginAuthorization,
  finishAuthorization,
  issuerOfState,
  redirectUriOf,
} from './authorization.js';
export { verifyCdsCaller } from './cds-callers.js';
export type { EhrContext } from './context.js';
export { PATIENCE_SECONDS } from './fhir-requests.js';
export { activeIssuers, type Audience, clientIdOf, type Issuer, issuerAt, readIssuer, roleAt } from './issuers.js';
export { issuerOfLaunch, keepLaunchAlive, type Launch, launchOfToken, openLaunch, requireLaunch } from './launches.js';
export { REMOTE_ID } from './registration.js';
export { idIn, patientOf, type RemoteChart, remoteChart, type WriteOutcome } from './remote-chart.js';
export { vendorsOf, type WriteRules } from './vendors.js';
