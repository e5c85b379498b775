import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from './EmptyState.js';

export function Crashed(): ReactElement {
  const reload = (
    <button className="button primary" onClick={() => location.reload()}>
      Reload the page
    </button>
  );
  return (
    <main>
      <EmptyState icon={CircleAlert} title="This page has stopped working" heading="h1" action={reload}>
        What was already sent is saved. In an emergency, call your local emergency number now.
      </EmptyState>
    </main>
  );
}
