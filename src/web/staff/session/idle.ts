// Polling keeps a token fresh for as long as a tab is open, so only a person's input counts as being there.
// A sign-out ends every tab's session, so the tabs share the time of the last input.
const LAST_INPUT = 'staff:last-input';

export const IDLE_MINUTES = 30;
export const WARNING_SECONDS = 120;

export function noteInput(): void {
  localStorage.setItem(LAST_INPUT, String(Date.now()));
}

/** Until the sign-out. It goes by the clock, since timers stop while a computer sleeps. */
export function secondsLeft(): number {
  const idle = Date.now() - Number(localStorage.getItem(LAST_INPUT) ?? Date.now());
  return Math.ceil(IDLE_MINUTES * 60 - idle / 1000);
}
