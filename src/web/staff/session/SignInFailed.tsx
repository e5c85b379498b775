import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../../shared/EmptyState.js';

export function SignInFailed({ reason }: { reason: string }): ReactElement {
  const retry = (
    <button className="button primary" onClick={() => location.reload()}>
      Try again
    </button>
  );
  return (
    <main className="page narrow">
      <div className="card">
        <EmptyState icon={LockKeyhole} title="You could not be signed in" heading="h1" action={retry}>
          {reason}
        </EmptyState>
      </div>
    </main>
  );
}
