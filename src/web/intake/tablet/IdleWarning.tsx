import { type ReactElement, useEffect, useState } from 'react';
import { Dialog } from '../../shared/Dialog.js';
import { useWording } from '../wording.js';
import { recallTouch, rememberTouch } from './holdings.js';

const LONGEST_WARNING_SECONDS = 30;
const TICK_MS = 250;
/** `input` is the only sign of dictation and handwriting. */
const SIGNS_OF_LIFE = ['pointerdown', 'keydown', 'input', 'wheel'];

interface Props {
  /** An answer is on its way, and its reply may be emergency advice. */
  isWaiting: boolean;
  onIdle: () => void;
}

/** Counts by the clock, since timers stand still while a tablet sleeps. */
export function IdleWarning({ isWaiting, onIdle }: Props): ReactElement | undefined {
  const { idleSeconds, say } = useWording();
  const [seconds, setSeconds] = useState<number>();
  const isWarning = seconds !== undefined;

  useEffect(() => {
    const secondsLeft = (): number => Math.ceil(idleSeconds - (Date.now() - recallTouch()) / 1000);
    function check(): void {
      if (isWaiting) rememberTouch();
      const left = secondsLeft();
      if (left <= 0) onIdle();
      else setSeconds(left <= Math.min(LONGEST_WARNING_SECONDS, idleSeconds / 2) ? left : undefined);
    }
    function touch(): void {
      // The touch that wakes a tablet may be the next patient's.
      if (secondsLeft() <= 0) check();
      // Were the warning to close under a finger, the tap would land on an answer.
      else if (!isWarning) rememberTouch();
    }
    const timer = setInterval(check, TICK_MS);
    const listening = new AbortController();
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, touch, { capture: true, signal: listening.signal });
    document.addEventListener('visibilitychange', check, { signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [idleSeconds, isWaiting, isWarning, onIdle]);

  function stay(): void {
    rememberTouch();
    setSeconds(undefined);
  }
  if (!isWarning) return undefined;
  return (
    <Dialog title={say('stillThere')} closeLabel={say('close')} onClose={stay}>
      <div className="stack">
        <p>{say('clearingIn', { seconds })}</p>
        <button className="button primary" onClick={stay}>
          {say('stillHere')}
        </button>
      </div>
    </Dialog>
  );
}
