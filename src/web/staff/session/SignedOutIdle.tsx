import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';
import { Callout } from '../../shared/Callout.js';
import { EmptyState } from '../../shared/EmptyState.js';
import { IDLE_MINUTES } from './idle.js';
import { type Interruption, resume } from './session.js';

export function SignedOutIdle({ interruption }: { interruption: Interruption }): ReactElement {
  const signIn = (
    <button className="button primary" onClick={() => resume(interruption)}>
      Sign in again
    </button>
  );
  return (
    <main className="page narrow">
      <title>Signed out · Anteroom</title>
      <div className="card">
        <EmptyState icon={LockKeyhole} title="You were signed out" heading="h1" action={signIn}>
          Nobody used Anteroom here for {IDLE_MINUTES} minutes. Red flags do not show on this screen until someone signs
          in.
        </EmptyState>
      </div>
      {interruption.note && (
        <Callout tone="info">Your unsaved note text is kept. Sign in again in this tab to finish it.</Callout>
      )}
      {interruption.form && <Callout tone="warning">A form was open, and what was typed in it was not saved.</Callout>}
    </main>
  );
}
