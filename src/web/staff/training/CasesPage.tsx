import { useMutation, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import type { ConsultationView, TrainingHome } from '../../../workflows/training/views.js';
import { Callout } from '../../shared/Callout.js';
import { Loading } from '../../shared/Loading.js';
import { useSession } from '../session/context.js';
import { may } from '../session/roles.js';
import { Badge } from '../ui/Badge.js';
import { LoadFailed } from '../ui/LoadFailed.js';
import { Panel } from './Panel.js';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function CasesPage(): ReactElement {
  const { api, user } = useSession();
  const navigate = useNavigate();
  const home = useQuery({ queryKey: ['training'], queryFn: () => api<TrainingHome>('api/training') });
  const start = useMutation({
    mutationFn: (caseId: string) => api<ConsultationView>('api/training/consultations', { body: { caseId } }),
    onSuccess: ({ id }) => navigate(`/training/consultations/${id}`),
  });
  const teaches = may(user, 'teach');
  return (
    <div className="page narrow">
      <title>Training · Anteroom</title>
      <div className="page-header">
        <div>
          <h1>Training</h1>
          <p>Take a history from a virtual patient. Nothing here enters a chart.</p>
        </div>
        {teaches && (
          <Link className="button primary" to="/training/cases/new">
            <Plus />
            Add a case
          </Link>
        )}
      </div>
      {home.isPending && <Loading label="Loading the cases" />}
      {home.error && <LoadFailed error={home.error} onRetry={home.refetch} />}
      {start.error && <Callout tone="error">{start.error.message}</Callout>}
      {home.data && (
        <Panel title="Cases">
          <ul className="rows">
            {home.data.cases.map(({ id, title, specialty, person, shipped }) => (
              <li key={id}>
                <div className="row-title">
                  <h3>{title}</h3>
                  <p className="muted">{[specialty, person].filter(Boolean).join(' · ')}</p>
                </div>
                <div className="row-actions">
                  {teaches && (
                    <Link
                      className="button quiet small"
                      to={`/training/cases/${id}`}
                      aria-label={`${shipped ? 'Copy' : 'Edit'} ${title}`}
                    >
                      {shipped ? 'Copy' : 'Edit'}
                    </Link>
                  )}
                  <button
                    className="button small"
                    aria-label={`Start ${title}`}
                    disabled={start.isPending}
                    onClick={() => start.mutate(id)}
                  >
                    Start
                  </button>
                </div>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {home.data && home.data.consultations.length > 0 && (
        <Panel title="Your consultations">
          <ul className="rows">
            {home.data.consultations.map(({ id, title, startedAt, ended }) => (
              <li key={id}>
                <div className="row-title">
                  <Link to={`/training/consultations/${id}`}>{title}</Link>
                  <p className="muted">{WHEN.format(new Date(startedAt))}</p>
                </div>
                <Badge tone={ended ? undefined : 'accent'}>{ended ? 'Debriefed' : 'In progress'}</Badge>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}
