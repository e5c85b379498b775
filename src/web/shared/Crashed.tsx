import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from './EmptyState.js';

export function Crashed({
  title = 'This page has stopped working',
  advice = 'What was already sent is saved. In an emergency, call your local emergency number now.',
  reload = 'Reload the page',
}: Partial<Record<'title' | 'advice' | 'reload', string>>): ReactElement {
  const action = (
    <button className="button primary" onClick={() => location.reload()}>
      {reload}
    </button>
  );
  return (
    <main>
      <EmptyState icon={CircleAlert} title={title} heading="h1" action={action}>
        {advice}
      </EmptyState>
    </main>
  );
}
