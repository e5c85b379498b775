import type { ReactElement } from 'react';
import { Callout } from '../../shared/Callout.js';

export function LoadFailed({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactElement {
  const retry = (
    <button className="button small" onClick={() => onRetry()}>
      Try again
    </button>
  );
  return (
    <Callout tone="error" action={retry}>
      {error.message}
    </Callout>
  );
}
