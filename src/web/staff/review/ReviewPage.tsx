import { FileX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { Loading } from '../../shared/Loading.js';
import { isTransient } from '../../shared/request.js';
import { useSession } from '../session/context.js';
import { may } from '../session/roles.js';
import { DeadEnd } from '../ui/DeadEnd.js';
import { NotForRole } from '../ui/NotForRole.js';
import { useDraft } from './use-draft.js';
import { Workspace } from './Workspace.js';
import './review.css';
import './standing.css';
import './note.css';
import './facts.css';
import './models.css';
import './transcript.css';
import './print.css';

export function ReviewPage(): ReactElement {
  const { user } = useSession();
  return may(user, 'review') ? (
    <LoadedReview />
  ) : (
    <NotForRole>Only clinicians and nurses read a patient’s answers.</NotForRole>
  );
}

function LoadedReview(): ReactElement {
  const { taskId = '' } = useParams();
  const isAmending = useSearchParams()[0].has('amend');
  const { data: view, error, refetch } = useDraft(taskId, isAmending);
  if (view) return <Workspace key={String(isAmending)} view={view} />;
  if (!error) return <Loading label="Loading the review…" />;
  return (
    <DeadEnd
      icon={FileX}
      title="This review cannot be opened"
      onRetry={isTransient(error) ? () => void refetch() : undefined}
    >
      {error.message}
    </DeadEnd>
  );
}
