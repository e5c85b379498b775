import { ArrowLeft, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import type { ReviewView } from '../../../workflows/intake/views.js';
import { describePatient } from '../format.js';
import { Badge } from '../ui/Badge.js';
import { StageBadge } from '../ui/StageBadge.js';

/** Whose chart this is. It stays in sight while the page scrolls. */
export function Banner({ view, children }: { view: ReviewView; children: ReactNode }): ReactElement {
  return (
    <div className="review-banner" tabIndex={-1}>
      <Link className="button quiet icon" to="/" aria-label="Back to the worklist">
        <ArrowLeft />
      </Link>
      <div className="review-patient">
        <h1>{view.patient.name}</h1>
        <StageBadge stage={view.stage} />
        {view.priority === 'stat' && (
          <Badge tone="danger" icon={TriangleAlert}>
            Red flag
          </Badge>
        )}
        <p className="muted">{describePatient(view.patient)}</p>
      </div>
      <div className="review-decision">{children}</div>
    </div>
  );
}
