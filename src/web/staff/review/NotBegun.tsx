import { MessageCircleDashed, QrCode } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { EmptyState } from '../../shared/EmptyState.js';
import { NewLinkDialog } from '../patients/NewLinkDialog.js';
import { useWorklist } from '../worklist/use-worklist.js';
import { useReview } from './context.js';

/** Stands in for the note until the patient's first answer. */
export function NotBegun({ onFailure }: { onFailure: (error: Error) => void }): ReactElement {
  const { view, actions, editable } = useReview();
  const [relinking, setRelinking] = useState(false);
  const { data: items, dataUpdatedAt } = useWorklist();
  const listed = items?.find(({ taskId }) => taskId === view.taskId);
  // Nothing has been read yet, so this once the draft may refresh unasked.
  const catchUp = useEffectEvent(() => {
    if (editable && !relinking && listed && listed.stage !== view.stage) actions.reload().catch(onFailure);
  });
  useEffect(() => catchUp(), [dataUpdatedAt]);

  const newLink = (
    <button className="button primary" onClick={() => setRelinking(true)}>
      <QrCode />
      New link
    </button>
  );
  return (
    <div className="card">
      {editable ? (
        <EmptyState icon={MessageCircleDashed} title="The patient has not begun" action={newLink}>
          A note appears here with their first answer. If their link is lost, locked or has expired, make a new one.
        </EmptyState>
      ) : (
        <EmptyState icon={MessageCircleDashed} title="The patient never began">
          This intake was closed with no answers.
        </EmptyState>
      )}
      {relinking && <NewLinkDialog item={view} onClose={() => setRelinking(false)} />}
    </div>
  );
}
