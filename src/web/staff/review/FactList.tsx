import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { AddFactDialog } from './AddFactDialog.js';
import { useReview } from './context.js';
import { Denials } from './Denials.js';
import { FactRow } from './FactRow.js';
import { isPlainDenial } from './facts.js';

export function FactList(): ReactElement {
  const { view, editable } = useReview();
  const [adding, setAdding] = useState(false);
  const rows = view.facts.filter((fact) => !isPlainDenial(fact));
  const sections = [...new Set(rows.map(({ section }) => section))];
  return (
    <section className="card facts" aria-labelledby="facts-title" tabIndex={-1}>
      <div className="card-header">
        <h2 id="facts-title">Facts</h2>
        {editable && (
          <button className="button small" onClick={() => setAdding(true)}>
            <Plus />
            Add a fact
          </button>
        )}
      </div>
      {view.facts.length === 0 && <p className="muted fact-group">None so far.</p>}
      {sections.map((section) => (
        <div key={section} className="fact-group" tabIndex={-1}>
          <h3 className="eyebrow">{section}</h3>
          <ul>
            {rows
              .filter((fact) => fact.section === section)
              .map((fact) => (
                <FactRow key={fact.id} fact={fact} />
              ))}
          </ul>
        </div>
      ))}
      <Denials facts={view.facts.filter(isPlainDenial)} />
      {adding && <AddFactDialog onClose={() => setAdding(false)} />}
    </section>
  );
}
