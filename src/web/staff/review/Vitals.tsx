import { clsx } from 'clsx';
import { Pencil, Plus, Trash2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Measurement } from '../../../workflows/intake/views.js';
import { capitalize, formatMoment } from '../format.js';
import { VitalSignsDialog } from '../worklist/actions/VitalSignsDialog.js';
import { useReview } from './context.js';

export function Vitals(): ReactElement | undefined {
  const { view, actions, editable, quickEdit } = useReview();
  const [editing, setEditing] = useState<{ correcting?: Measurement }>();
  if (!editable && view.measurements.length === 0) return undefined;

  function actionsFor(measurement: Measurement): ReactElement {
    const { id: fact, text, dropped } = measurement;
    if (dropped) {
      return (
        <button
          className="button small"
          aria-label={`Restore ${text}`}
          onClick={() => quickEdit({ action: 'restore', fact }, 'Restored.')}
        >
          <Undo2 />
          Restore
        </button>
      );
    }
    return (
      <>
        <button
          className="button small quiet icon"
          aria-label={`Correct ${text}`}
          title="Correct"
          onClick={() => setEditing({ correcting: measurement })}
        >
          <Pencil />
        </button>
        <button
          className="button small quiet icon"
          aria-label={`Drop ${text}`}
          title="Drop"
          onClick={() => quickEdit({ action: 'drop', fact }, 'Dropped.')}
        >
          <Trash2 />
        </button>
      </>
    );
  }

  return (
    <section className="card vitals" aria-labelledby="vitals-title" tabIndex={-1}>
      <div className="card-header">
        <h2 id="vitals-title">Measurements</h2>
        {editable && (
          <button className="button small" onClick={() => setEditing({})}>
            <Plus />
            Add vital signs
          </button>
        )}
      </div>
      <ul className="rows">
        {view.measurements.map((measurement) => (
          <li key={measurement.id} className={clsx({ dropped: measurement.dropped })}>
            <div className="row-title">
              <p>{capitalize(measurement.text)}</p>
              <p>
                {measurement.by.name}, {formatMoment(measurement.at)}
              </p>
            </div>
            {editable && <div className="row-actions">{actionsFor(measurement)}</div>}
          </li>
        ))}
      </ul>
      {editing && (
        <VitalSignsDialog intake={view} {...editing} onEdit={actions.edit} onClose={() => setEditing(undefined)} />
      )}
    </section>
  );
}
