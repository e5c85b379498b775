import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { WorklistItem } from '../../../workflows/worklist/views.js';
import type { Group } from './filters.js';
import { WorklistRow } from './WorklistRow.js';

const ROWS_AT_FIRST = 30;

interface Props extends Group {
  now: number;
  onMore: (item: WorklistItem) => void;
}

export function WorklistGroup({ title, isAlarm, items, now, onMore }: Props): ReactElement {
  const [isWhole, setIsWhole] = useState(isAlarm);
  const shown = isWhole ? items : items.slice(0, ROWS_AT_FIRST);
  return (
    <section className={clsx('worklist-group', { urgent: isAlarm })} aria-label={title}>
      <h2>
        {isAlarm && <TriangleAlert />}
        {title}
        <span className="worklist-count">{items.length}</span>
      </h2>
      <ul className="card rows">
        {shown.map((item) => (
          <WorklistRow key={item.taskId} item={item} now={now} onMore={() => onMore(item)} />
        ))}
      </ul>
      {shown.length < items.length && (
        <button className="button small quiet worklist-rest" onClick={() => setIsWhole(true)}>
          Show the other {items.length - shown.length}
        </button>
      )}
    </section>
  );
}
