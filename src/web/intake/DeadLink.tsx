import { Link2Off } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../shared/EmptyState.js';

export function DeadLink({ reason }: { reason: string }): ReactElement {
  return (
    <div className="card" role="alert">
      <EmptyState icon={Link2Off} title="This link cannot be opened" heading="h1">
        {reason}
      </EmptyState>
    </div>
  );
}
