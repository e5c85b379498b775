import { DoorClosed } from 'lucide-react';
import { type ComponentProps, type ReactElement, useEffect, useState } from 'react';
import { EmptyState } from '../shared/EmptyState.js';
import { Loading } from '../shared/Loading.js';
import { App } from './App.js';
import { openLaunch } from './handshake.js';
import { startLaunchSession } from './launch-session.js';

/** Shows the app for as long as its launch lasts, and before and after that says why it cannot. */
export function LaunchGate(): ReactElement {
  const [running, setRunning] = useState<ComponentProps<typeof App>>();
  const [reason, setReason] = useState<string>();
  useEffect(() => {
    openLaunch()
      .then((opened) => opened && startLaunchSession(opened, setReason))
      .then(setRunning, (error: Error) => setReason(error.message));
  }, []);

  if (running && !reason) return <App {...running} />;
  return (
    <main className="page narrow">
      {reason ? (
        <div className="card" role="alert">
          <EmptyState icon={DoorClosed} title="Anteroom is not open" heading="h1">
            {reason}
          </EmptyState>
        </div>
      ) : (
        <Loading label="Opening Anteroom…" />
      )}
    </main>
  );
}
