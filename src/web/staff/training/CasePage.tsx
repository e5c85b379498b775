import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useParams } from 'react-router';
import type { CaseView } from '../../../workflows/training/views.js';
import { Callout } from '../../shared/Callout.js';
import { Loading } from '../../shared/Loading.js';
import { useSession } from '../session/context.js';
import { LoadFailed } from '../ui/LoadFailed.js';
import { TextAreaField } from '../ui/TextAreaField.js';
import { CaseEditor } from './CaseEditor.js';

export function CasePage(): ReactElement {
  const { id = '' } = useParams();
  const { api } = useSession();
  const { data, error, refetch } = useQuery({
    queryKey: ['training-case', id],
    queryFn: () => api<CaseView>(`api/training/cases/${encodeURIComponent(id)}`),
    gcTime: 0,
    staleTime: Infinity,
  });
  if (data) return <CaseEditor opened={data} id={data.version === undefined ? undefined : id} />;
  return (
    <div className="page narrow">
      {error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading label="Loading the case" />}
    </div>
  );
}

export function NewCasePage(): ReactElement {
  const { api } = useSession();
  const [report, setReport] = useState('');
  const split = useMutation({ mutationFn: () => api<CaseView>('api/training/cases/preview', { body: { report } }) });
  if (split.data) return <CaseEditor opened={split.data} />;
  return (
    <div className="page narrow">
      <title>Add a case · Anteroom</title>
      <div className="page-header">
        <h1>Add a case</h1>
      </div>
      <form
        className="card stack training-body"
        onSubmit={(event) => {
          event.preventDefault();
          split.mutate();
        }}
      >
        <TextAreaField
          label="Case report"
          hint="Prose or shorthand. Take out names and anything else that could identify a real patient."
          rows={16}
          required
          value={report}
          onChange={setReport}
        />
        {split.error && <Callout tone="error">{split.error.message}</Callout>}
        <div className="training-actions">
          <button className="button primary" disabled={split.isPending}>
            Find the facts
          </button>
        </div>
      </form>
    </div>
  );
}
