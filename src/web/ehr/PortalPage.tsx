import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { Callout } from '../shared/Callout.js';
import { EmptyState } from '../shared/EmptyState.js';
import { useInvitation } from './use-invitation.js';

/** What a patient sees from their portal. The chat itself may not be framed, so it opens in a tab of its own. */
export function PortalPage(): ReactElement {
  const { data, error, isPending, mutate } = useInvitation();
  const action = data ? (
    <a className="button primary" href={data.link} target="_blank" rel="noreferrer">
      Open your questions in a new tab
    </a>
  ) : (
    <button className="button primary" aria-disabled={isPending} onClick={() => isPending || mutate()}>
      Begin or continue
    </button>
  );
  return (
    <div className="page narrow">
      <title>Before your visit · Anteroom</title>
      {error && <Callout tone="error">{error.message}</Callout>}
      <div className="card" aria-live="polite">
        <EmptyState icon={MessageCircle} title="Before your visit" heading="h1" action={action}>
          Tell the clinic what brings you in. This is not for emergencies: if you need help now, call your emergency
          number.
        </EmptyState>
      </div>
    </div>
  );
}
