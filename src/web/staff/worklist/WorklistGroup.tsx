import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { WorklistItem } from '../../../workflows/worklist/views.js';
import { WorklistRow } from './WorklistRow.js';

interface Props {
  title: string;
  urgent?: boolean;
  items: WorklistItem[];
  now: number;
  onNewLink: (item: WorklistItem) => void;
}

export function WorklistGroup({ title, urgent, items, now, onNewLink }: Props): ReactElement | undefined {
  if (items.length === 0) return undefined;
  return (
    <section className={clsx('worklist-group', { urgent })} aria-label={title}>
      <h2>
        {urgent && <TriangleAlert />}
        {title}
        <span className="worklist-count">{items.length}</span>
      </h2>
      <ul className="card rows">
        {items.map((item) => (
          <WorklistRow key={item.taskId} item={item} now={now} onNewLink={() => onNewLink(item)} />
        ))}
      </ul>
    </section>
  );
}
