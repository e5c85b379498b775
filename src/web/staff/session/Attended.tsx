import { type ReactElement, useSyncExternalStore } from 'react';
import { INTERRUPTED, isInterrupted } from './session.js';
import { SignedOutIdle } from './SignedOutIdle.js';

function subscribe(notify: () => void): () => void {
  addEventListener(INTERRUPTED, notify);
  return () => removeEventListener(INTERRUPTED, notify);
}

/** Takes the pages away on an idle sign-out. It loads no new document, which a browser would not let sound an alarm. */
export function Attended({ children }: { children: ReactElement }): ReactElement {
  return useSyncExternalStore(subscribe, isInterrupted) ? <SignedOutIdle /> : children;
}
