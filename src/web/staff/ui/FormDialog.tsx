import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, type SubmitEvent, useState } from 'react';
import { Callout } from '../../shared/Callout.js';
import { Dialog } from '../../shared/Dialog.js';

interface Props {
  title: string;
  submitLabel: string;
  /** Submitting takes something away. */
  destructive?: boolean;
  /** If it fails, the dialog shows why and keeps what was typed. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, submitLabel, destructive, onSubmit, onClose, children }: Props): ReactElement {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Error>();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    onSubmit()
      .catch(setFailure)
      .finally(() => setBusy(false));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        {children}
        {failure && <Callout tone="error">{failure.message}</Callout>}
        <div className="dialog-actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button className={clsx('button', destructive ? 'danger' : 'primary')} aria-disabled={busy}>
            {submitLabel}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
