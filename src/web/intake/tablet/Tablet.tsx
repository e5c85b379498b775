import { type ReactElement, useCallback, useState } from 'react';
import { IntakePage } from '../IntakePage.js';
import type { Progress } from '../use-interview.js';
import type { Visit } from '../visit.js';
import { Cleared } from './Cleared.js';
import { rememberAdvice } from './holdings.js';
import { IdleWarning } from './IdleWarning.js';

/** The page on a device that patients share. It shows one visit at most; the next one loads the page afresh. */
export function Tablet({ visit }: { visit?: Visit }): ReactElement {
  const [ending, setEnding] = useState<{ closing?: string }>();
  const [isWaiting, setWaiting] = useState(false);
  const abandon = useCallback(() => setEnding((earlier) => earlier ?? {}), []);
  const follow = useCallback(({ view, isSending }: Progress): void => {
    setWaiting(isSending);
    if (view?.alert) rememberAdvice(view.alert);
    if (view?.status === 'done' || view?.status === 'stopped') setEnding({ closing: view.message });
  }, []);

  if (!visit || ending) return <Cleared closing={ending?.closing} />;
  return (
    <>
      <IntakePage visit={visit} onProgress={follow} />
      <IdleWarning isWaiting={isWaiting} onIdle={abandon} />
    </>
  );
}
