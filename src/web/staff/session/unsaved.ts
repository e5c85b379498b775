import type { Me } from '../../../platform/auth/index.js';
import { recall } from '../../shared/tab-storage.js';

/** What a sign-out would interrupt. */
export interface UnsavedWork {
  /** Text typed into a note. The tab can keep it. */
  note: boolean;
  /** A form in a dialog, which goes with the page. */
  form: boolean;
}

/** Where the tab keeps what this user has typed into an intake's note. */
export function unsavedNoteKey(user: Me, taskId: string): string {
  return `review:${user.reference}:${taskId}`;
}

export function unsavedWork(user: Me): UnsavedWork {
  const notes = Object.keys(sessionStorage).filter((key) => key.startsWith(unsavedNoteKey(user, '')));
  return {
    note: notes.some((key) => Object.keys(recall<object>(key) ?? {}).length > 0),
    form: document.querySelector('dialog[open] form :is(input, select, textarea)') !== null,
  };
}
