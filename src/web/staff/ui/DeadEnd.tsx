import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { EmptyState } from '../../shared/EmptyState.js';

interface Props {
  icon: LucideIcon;
  title: string;
  onRetry?: () => void;
  children: ReactNode;
}

/** A whole page that can only say why it has nothing to show. */
export function DeadEnd({ icon, title, onRetry, children }: Props): ReactElement {
  const action = onRetry ? (
    <button className="button" onClick={onRetry}>
      Try again
    </button>
  ) : (
    <Link className="button" to="/">
      Back to the start
    </Link>
  );
  return (
    <div className="page narrow">
      <title>{`${title} · Anteroom`}</title>
      <div className="card">
        <EmptyState icon={icon} title={title} heading="h1" action={action}>
          {children}
        </EmptyState>
      </div>
    </div>
  );
}
