import { ArrowLeft, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import type { ReviewView } from '../../../workflows/intake/views.js';
import { describePatient, PRIORITY_NAMES } from '../format.js';
import { useSession } from '../session/context.js';
import { Badge } from '../ui/Badge.js';
import { StageBadge } from '../ui/StageBadge.js';

/** Whose chart this is. It stays in sight while the page scrolls. */
export function Banner({ view, children }: { view: ReviewView; children: ReactNode }): ReactElement {
  const { launched } = useSession();
  const { patient, priority } = view;
  return (
    <div className="review-banner" tabIndex={-1}>
      <Link
        className="button quiet icon"
        to="/"
        aria-label={launched ? 'Back to this patient’s intakes' : 'Back to the worklist'}
      >
        <ArrowLeft />
      </Link>
      <div className="review-patient">
        <h1>{view.patient.name}</h1>
        <StageBadge stage={view.stage} />
        {view.pendingChanges ? (
          <Badge tone="warning">Amending</Badge>
        ) : (
          view.amendments.length > 0 && <Badge>Amended</Badge>
        )}
        {view.kind === 'triage' && <Badge>Triage only</Badge>}
        {priority !== 'routine' && (
          <Badge tone={priority === 'stat' ? 'danger' : 'warning'} icon={TriangleAlert}>
            {view.alarm ? 'Red flag' : PRIORITY_NAMES[priority]}
          </Badge>
        )}
        <p className="muted">
          {[describePatient(patient), patient.phone?.replaceAll(' ', '\u00a0')].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div className="review-decision">{children}</div>
    </div>
  );
}
