import { FileX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { Loading } from '../../shared/Loading.js';
import { isTransient } from '../../shared/request.js';
import { DeadEnd } from '../ui/DeadEnd.js';
import { ReportWorkspace } from './ReportWorkspace.js';
import { useReportView } from './use-report.js';
import './radiology.css';

export function ReportPage(): ReactElement {
  const report = useReportView(useParams().taskId ?? '');
  if (report.data) return <ReportWorkspace view={report.data} />;
  if (!report.error) return <Loading label="Loading the report…" />;
  const retry = isTransient(report.error) ? () => void report.refetch() : undefined;
  return (
    <DeadEnd icon={FileX} title="This report cannot be opened" onRetry={retry}>
      {report.error.message}
    </DeadEnd>
  );
}
