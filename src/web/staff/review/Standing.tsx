import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Callout } from '../../shared/Callout.js';
import { capitalize, formatMoment } from '../format.js';
import { useAnnounce } from '../shell/Announcer.js';
import { useWorklist } from '../worklist/use-worklist.js';
import { useReview } from './context.js';

/** How the interview ended, or who closed it, where that changes how the note should be read. */
export function Standing({ onFailure }: { onFailure: (error: Error) => void }): ReactElement | undefined {
  const { view, actions } = useReview();
  const announce = useAnnounce();
  const listed = useWorklist().data?.find(({ taskId }) => taskId === view.taskId);

  if (view.closed) {
    const { by, at, reason } = view.closed;
    return (
      <Callout tone={view.stage === 'signed' ? 'success' : 'warning'}>
        <strong>
          {capitalize(view.stage)} by {by}
        </strong>
        , {formatMoment(at)}.{reason && <p>Reason: {reason}</p>}
      </Callout>
    );
  }
  if (view.ending === 'confirmed') return undefined;
  if (view.ending === 'stopped') {
    return (
      <Callout tone="info">
        <strong>The patient finished early.</strong> Some questions were not asked, and they confirmed no summary.
      </Callout>
    );
  }
  const refresh = (
    <button
      className="button small"
      onClick={() => void actions.reload().then(() => announce('Up to date.'), onFailure)}
    >
      <RefreshCw />
      Refresh
    </button>
  );
  const newFlags = listed?.redFlags?.filter((flag) => !view.redFlags.some(({ label }) => label === flag)) ?? [];
  if (newFlags.length > 0) {
    return (
      <Callout tone="error" action={refresh}>
        <strong>New red flag since you opened this:</strong> {newFlags.join(', ')}
      </Callout>
    );
  }
  return (
    <Callout tone="info" action={refresh}>
      <strong>This interview is unfinished.</strong> The patient may have answered more since you opened it.
    </Callout>
  );
}
