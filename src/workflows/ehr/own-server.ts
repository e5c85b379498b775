// Anteroom as its own EHR, which shows a launch to someone who has no account at another.
import { addClient, changeClient, isSafeWebAddress, listClients } from '../../platform/auth/index.js';
import {
  activeIssuers,
  addEhr,
  type EhrContext,
  listEhrs,
  redirectUriOf,
  removeEhr,
} from '../../platform/ehr/index.js';

const ID = 'demo-ehr';

/** Registers each side with the other, at today's address. OAuth allows no plain http beyond loopback, so there it does nothing. */
export async function registerOwnServer(context: EhrContext): Promise<void> {
  const { baseUrl } = context;
  const { ehrs } = await listEhrs(context);
  if (ehrs.some(({ id }) => id === ID)) await removeEhr(context, ID);
  if (!isSafeWebAddress(new URL(baseUrl))) return;
  const registration = { name: 'Demo clinic', iss: `${baseUrl}/fhir`, vendor: 'anteroom', authentication: 'public' };
  const { app } = await addEhr(context, { id: ID, clientId: ID, ...registration });
  const client = { scope: app.scope, redirectUris: [redirectUriOf(baseUrl)], launchUrl: app.launchUrl };
  if ((await listClients(context)).some(({ id }) => id === ID)) await changeClient(context, ID, client);
  else await addClient(context, { id: ID, name: 'Anteroom', authentication: 'public', skipConsent: true, ...client });
}

/** The client to name in `POST /auth/launch`, where this server is registered as its own EHR. */
export async function ownLaunchClient(context: EhrContext): Promise<string | undefined> {
  return (await activeIssuers(context)).find(({ isSelf }) => isSelf)?.clientId;
}
