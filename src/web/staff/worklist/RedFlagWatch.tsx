import { CloudOff, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { Link, useLocation } from 'react-router';
import type { WorklistItem } from '../../../workflows/worklist/views.js';
import { count } from '../format.js';
import { useAnnounce } from '../shell/Announcer.js';
import { isRedFlag, useWorklist } from './use-worklist.js';

function describe({ patient, redFlags = [] }: WorklistItem): string {
  return `Red flag for ${patient.name}${redFlags.length > 0 ? `: ${redFlags.join(', ')}` : ''}.`;
}

/** Announces each new red flag, and keeps the open ones in sight on pages that do not list them. */
export function RedFlagWatch(): ReactElement | undefined {
  const { data: items, isError } = useWorklist({ poll: true });
  const { pathname } = useLocation();
  const announce = useAnnounce();
  const announced = useRef(new Set<string>());

  useEffect(() => {
    const keyOf = (item: WorklistItem): string => `${item.taskId} ${describe(item)}`;
    const raised = (items ?? []).filter((item) => isRedFlag(item) && !announced.current.has(keyOf(item)));
    for (const item of raised) announced.current.add(keyOf(item));
    if (raised.length > 0) announce(raised.map(describe).join(' '), 'assertive');
  }, [items, announce]);

  if (isError && items) {
    return (
      <p className="watch-strip offline" role="alert">
        <CloudOff />
        <span>
          <strong>No connection.</strong> New red flags will not show.
        </span>
      </p>
    );
  }
  const elsewhere = (items ?? []).filter((item) => isRedFlag(item) && pathname !== `/reviews/${item.taskId}`);
  if (pathname === '/' || elsewhere.length === 0) return undefined;
  // Above one patient's review, another's name could be taken for theirs.
  const who = pathname.startsWith('/reviews/')
    ? 'not this intake'
    : elsewhere.map(({ patient }) => patient.name).join(', ');
  return (
    <aside className="watch-strip" aria-label="Red flags on the worklist">
      <TriangleAlert />
      <span>
        <strong>{count(elsewhere.length, 'red flag')} on the worklist</strong> · {who}
      </span>
      <Link to="/">View</Link>
    </aside>
  );
}
