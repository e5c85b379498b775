// From the launch address, through the EHR's authorization page, to a token of ours.
// PowerChart may share one sessionStorage among launches, so every key names its own launch.
import { BASE_URL, request } from '../shared/request.js';
import { recall, remember } from '../shared/tab-storage.js';
import { HAS_STORAGE } from './frame-storage.js';

export interface Opened {
  id: string;
  token: string;
}

export const ENDED = 'This session has ended. Open Anteroom again from the chart. Saved edits are kept.';

export const addressOf = (id: string): URL => new URL(`ehr/${id}`, BASE_URL);
export const tokenKey = (id: string): string => `ehr:token:${id}`;
const proofKey = (state: string | null): string => `ehr:proof:${state}`;

async function leaveForEhr(audience: 'staff' | 'patient', query: URLSearchParams): Promise<undefined> {
  const proof = HAS_STORAGE ? crypto.getRandomValues(new Uint32Array(8)).join('-') : undefined;
  const body = { iss: query.get('iss'), audience, launch: query.get('launch') || undefined, proof };
  const { url, state } = await request<{ url: string; state: string }>('api/ehr/authorizations', { body });
  remember(proofKey(state), proof);
  location.replace(url);
}

async function returnFromEhr(query: URLSearchParams): Promise<Opened> {
  const key = proofKey(query.get('state'));
  const proof = recall<string>(key);
  remember(key, undefined);
  // Someone else's launch would open their patient under their name.
  if (HAS_STORAGE && !proof)
    throw new Error('This launch began in another window. Open Anteroom again from the chart.');
  const opened = await request<Opened>('api/ehr/launches', { body: { answer: query.toString(), proof } });
  remember(tokenKey(opened.id), opened.token);
  history.replaceState(null, '', addressOf(opened.id));
  return opened;
}

/** The launch that this address stands for, or nothing while the browser leaves for the EHR. */
export async function openLaunch(): Promise<Opened | undefined> {
  const [area, step = ''] = location.pathname.slice(BASE_URL.pathname.length).split('/');
  const query = new URLSearchParams(location.search);
  if (area === 'launch') {
    return step === 'callback' ? returnFromEhr(query) : leaveForEhr(step === 'patient' ? 'patient' : 'staff', query);
  }
  const token = recall<string>(tokenKey(step));
  if (!token) throw new Error(ENDED);
  return { id: step, token };
}
