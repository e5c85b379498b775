import { ListChecks } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { IntakeView } from '../../workflows/intake/patient-views.js';
import { Brand } from '../shared/Brand.js';
import { Dialog } from '../shared/Dialog.js';
import { NotedList } from './NotedList.js';

interface Props {
  view: IntakeView;
  busy: boolean;
  onFinish: () => void;
}

export function ChatHeader({ view, busy, onFinish }: Props): ReactElement {
  const [dialog, setDialog] = useState<'noted' | 'finish'>();
  const close = (): void => setDialog(undefined);
  function finish(): void {
    close();
    onFinish();
  }
  return (
    <header className="chat-header">
      <div className="chat-header-row">
        <h1>
          <Brand name="Before your visit" />
        </h1>
        <button className="button small quiet noted-button" onClick={() => setDialog('noted')}>
          <ListChecks />
          Noted so far
        </button>
        <button className="button small" onClick={() => setDialog('finish')}>
          Finish now
        </button>
      </div>
      <progress aria-label="Progress" max={100} value={Math.round(view.progress * 100)} />
      {dialog === 'noted' && (
        <Dialog title="Noted so far" onClose={close}>
          <NotedList noted={view.noted} />
        </Dialog>
      )}
      {dialog === 'finish' && (
        <Dialog title="Finish now?" onClose={close}>
          <div className="stack">
            <p>Your care team will get the answers that you have sent so far. You will not be able to add more here.</p>
            <div className="dialog-actions">
              <button className="button" onClick={close}>
                Keep going
              </button>
              <button className="button primary" disabled={busy} onClick={finish}>
                Yes, finish
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </header>
  );
}
