// What this tab holds for one patient, and how it came by it.
import { recall, remember } from '../shared/tab-storage.js';

export interface Visit {
  /** The secret that the date of birth turns into a token. Empty where staff handed over a token instead. */
  link: string;
  /** The device is shared between patients. */
  isTablet: boolean;
}

const LANGUAGE = 'intake:language';
const TOKEN_FRAGMENT = 'token=';

export function keyOf({ link }: Visit, part: 'token' | 'typed' | 'turn'): string {
  return `intake:${link}:${part}`;
}

/** A language chosen outside the chat, until the interview has been told. */
export function recallLanguage(): string | undefined {
  return recall(LANGUAGE);
}

export function rememberLanguage(language: string | undefined): void {
  remember(LANGUAGE, language);
}

/** The secret in the address's fragment, which browsers send to no server. */
export function readFragment(): { link: string; token?: string } {
  const fragment = location.hash.slice(1);
  return fragment.startsWith(TOKEN_FRAGMENT)
    ? { link: '', token: fragment.slice(TOKEN_FRAGMENT.length) }
    : { link: fragment };
}

export function dropFragment(): void {
  history.replaceState(null, '', location.pathname + location.search);
}

/** On the patient's own device a link stays in the address, to come back to. A token opens with no check, so it goes. */
export function beginOwnVisit(): Visit {
  const { link, token } = readFragment();
  const visit = { link, isTablet: false };
  if (token) {
    dropFragment();
    remember(keyOf(visit, 'typed'), undefined);
    remember(keyOf(visit, 'turn'), undefined);
    remember(keyOf(visit, 'token'), token);
  }
  return visit;
}
