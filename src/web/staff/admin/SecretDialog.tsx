import type { ReactElement } from 'react';
import { Callout } from '../../shared/Callout.js';
import { Dialog } from '../../shared/Dialog.js';
import { CopyField } from '../ui/CopyField.js';

interface Props {
  title: string;
  /** By label. */
  values: Record<string, string>;
  advice: string;
  onClose: () => void;
}

/** Shows what the server will not show again. */
export function SecretDialog({ title, values, advice, onClose }: Props): ReactElement {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack">
        {Object.entries(values).map(([label, value]) => (
          <CopyField key={label} label={label} value={value} />
        ))}
        <Callout tone="warning">{advice}</Callout>
        <div className="dialog-actions">
          <button className="button primary" onClick={onClose}>
            Done
          </button>
        </div>
      </div>
    </Dialog>
  );
}
