import { LockKeyhole } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Callout } from '../../shared/Callout.js';
import { EmptyState } from '../../shared/EmptyState.js';
import { IDLE_MINUTES } from './idle.js';
import { STAFF_URL } from './oauth.js';
import { type Interruption, lastInterruption, resume } from './session.js';
import { UnattendedWatch } from './UnattendedWatch.js';

export function SignedOutIdle(): ReactElement {
  const [interruption] = useState(() => lastInterruption() ?? { address: STAFF_URL.href, note: false, form: false });
  const { watchPass }: Interruption = interruption;
  const signIn = (
    <button className="button primary" onClick={() => resume(interruption)}>
      Sign in again
    </button>
  );
  return (
    <main className="page narrow">
      {watchPass ? <UnattendedWatch pass={watchPass} /> : <title>Signed out · Anteroom</title>}
      <div className="card">
        <EmptyState icon={LockKeyhole} title="You were signed out" heading="h1" action={signIn}>
          Nobody used Anteroom here for {IDLE_MINUTES} minutes.
          {watchPass && ' Alarms still sound on this screen, without saying whose they are.'}
        </EmptyState>
      </div>
      {interruption.note && (
        <Callout tone="info">Your unsaved note text is kept. Sign in again in this tab to finish it.</Callout>
      )}
      {interruption.form && <Callout tone="warning">A form was open, and what was typed in it was not saved.</Callout>}
    </main>
  );
}
