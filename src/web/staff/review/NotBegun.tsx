import { MessageCircleDashed, QrCode } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { EmptyState } from '../../shared/EmptyState.js';
import { useReview } from './context.js';
import { ReviewActions } from './ReviewActions.js';

/** Stands in for the note until the patient's first answer. */
export function NotBegun(): ReactElement {
  const { editable } = useReview();
  const [relinking, setRelinking] = useState(false);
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
      {relinking && <ReviewActions first="new-link" onClose={() => setRelinking(false)} />}
    </div>
  );
}
