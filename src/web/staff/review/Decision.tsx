import { Signature } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSession } from '../session/context.js';
import { may } from '../session/roles.js';
import { useReview } from './context.js';
import { hasBegun } from './facts.js';
import type { Unsaved } from './Note.js';
import { ReasonDialog } from './ReasonDialog.js';
import { SignDialog } from './SignDialog.js';

interface Props {
  unsaved: Unsaved;
  onFailure: (error: Error | undefined) => void;
}

export function Decision({ unsaved, onFailure }: Props): ReactElement | undefined {
  const { user } = useSession();
  const { view, editable } = useReview();
  const [dialog, setDialog] = useState<'sign' | 'reject' | 'retract'>();
  const close = (): void => setDialog(undefined);
  if (!may(user, 'sign')) return editable ? <p className="muted">A clinician signs this intake.</p> : undefined;
  return (
    <>
      {editable && (
        <>
          <button className="button" onClick={() => setDialog('reject')}>
            Reject
          </button>
          {hasBegun(view) && (
            <button className="button primary" onClick={() => setDialog('sign')}>
              <Signature />
              Sign
            </button>
          )}
        </>
      )}
      {view.stage === 'signed' && (
        <button className="button" onClick={() => setDialog('retract')}>
          Retract
        </button>
      )}
      {dialog === 'sign' && <SignDialog unsaved={unsaved} onConflict={onFailure} onClose={close} />}
      {(dialog === 'reject' || dialog === 'retract') && <ReasonDialog operation={dialog} onClose={close} />}
    </>
  );
}
