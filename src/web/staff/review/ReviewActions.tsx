import type { ReactElement } from 'react';
import { type Action, IntakeActions } from '../worklist/actions/IntakeActions.js';
import { useReview } from './context.js';

/** The worklist's actions, after which the review shows what they did. */
export function ReviewActions({ first, onClose }: { first?: Action; onClose: () => void }): ReactElement {
  const { view, actions } = useReview();
  function close(): void {
    onClose();
    // If it fails, the page says in a moment that it is out of date.
    actions.reload().catch(() => undefined);
  }
  return <IntakeActions intake={view} first={first} onClose={close} />;
}
