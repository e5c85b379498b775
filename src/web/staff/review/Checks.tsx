import type { ReactElement } from 'react';
import { Badge } from '../ui/Badge.js';
import { ConflictRow } from './ConflictRow.js';
import { useReview } from './context.js';
import { FactRow } from './FactRow.js';
import { doubtful } from './facts.js';

/** What needs the reviewer's judgement, gathered above the note. */
export function Checks(): ReactElement | undefined {
  const { view, editable } = useReview();
  const doubts = doubtful(view.facts);
  if (!editable || doubts.length + view.conflicts.length === 0) return undefined;
  const left = doubts.length + view.conflicts.filter(({ settled }) => !settled).length;
  return (
    <section className="card checks" aria-labelledby="checks-title" tabIndex={-1}>
      <div className="card-header">
        <h2 id="checks-title">Check before signing</h2>
        <Badge tone={left > 0 ? 'warning' : 'accent'}>{left > 0 ? `${left} left` : 'All settled'}</Badge>
      </div>
      <ul>
        {view.conflicts.map((conflict) => (
          <ConflictRow key={conflict.id} conflict={conflict} />
        ))}
        {doubts.map((fact) => (
          <FactRow key={fact.id} fact={{ ...fact, parts: [] }} />
        ))}
      </ul>
    </section>
  );
}
