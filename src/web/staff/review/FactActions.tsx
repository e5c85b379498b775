import { Check, Pencil, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ReviewFact } from '../../../workflows/intake/views.js';
import { useReview } from './context.js';

export function FactActions({ fact }: { fact: ReviewFact }): ReactElement | undefined {
  const { editable, quickEdit, correct } = useReview();
  const { id, label } = fact;
  if (!editable) return undefined;
  if (fact.dropped) {
    return (
      <div className="fact-actions">
        <button
          className="button small"
          aria-label={`Restore ${label}`}
          onClick={() => quickEdit({ action: 'restore', fact: id }, `${label} restored.`)}
        >
          <Undo2 />
          Restore
        </button>
      </div>
    );
  }
  return (
    <div className="fact-actions">
      {fact.doubt && (
        <button
          className="button small"
          aria-label={`Confirm ${label}`}
          onClick={() => quickEdit({ action: 'confirm', fact: id }, `${label} confirmed.`)}
        >
          <Check />
          Confirm
        </button>
      )}
      {!fact.fixed && (
        <button
          className="button small quiet icon"
          aria-label={`Correct ${label}`}
          title="Correct"
          onClick={() => correct(fact)}
        >
          <Pencil />
        </button>
      )}
      <button
        className="button small quiet icon"
        aria-label={`Drop ${label}`}
        title="Drop"
        onClick={() => quickEdit({ action: 'drop', fact: id }, `${label} dropped.`)}
      >
        <Trash2 />
      </button>
    </div>
  );
}
