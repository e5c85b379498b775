import { CircleAlert, QrCode } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { WorklistItem } from '../../../workflows/worklist/views.js';
import { capitalize, describePatient, formatMoment, formatTimeSince } from '../format.js';
import { useSession } from '../session/context.js';
import { may } from '../session/roles.js';
import { Badge } from '../ui/Badge.js';
import { StageBadge } from '../ui/StageBadge.js';
import { isOpen, isRedFlag } from './use-worklist.js';

interface Props {
  item: WorklistItem;
  now: number;
  onNewLink: () => void;
}

export function WorklistRow({ item, now, onNewLink }: Props): ReactElement {
  const { user } = useSession();
  const { patient, stage, priority, complaints = [], redFlags = [], notices = [], updatedAt } = item;

  const action = isOpen(item) && stage !== 'invited' ? 'Review' : 'View';
  // A link to a begun intake shows its answers.
  const mayRelink = stage === 'invited' || (stage === 'answering' && may(user, 'review'));
  const flags = redFlags.length === 0 && isRedFlag(item) ? ['Tell a nurse or clinician now'] : redFlags;
  return (
    <li className="worklist-row">
      <div className="row-title">
        <h3>{patient.name}</h3>
        <p>{describePatient(patient)}</p>
      </div>
      <div className="worklist-reason">
        {flags.length > 0 && (
          <p className="worklist-flags">
            {!isOpen(item) && 'Red flag: '}
            {flags.join(' · ')}
          </p>
        )}
        {complaints.length > 0 && <p>{complaints.map(capitalize).join(' · ')}</p>}
        {notices.map((notice) => (
          <p key={notice} className="worklist-notice">
            <CircleAlert />
            {notice}
          </p>
        ))}
      </div>
      <div className="worklist-stage">
        <StageBadge stage={stage} />
        {(priority === 'urgent' || priority === 'asap') && <Badge tone="warning">Urgent</Badge>}
        <time dateTime={updatedAt} title={`Last activity ${formatMoment(updatedAt)}`}>
          {formatTimeSince(updatedAt, now)}
        </time>
      </div>
      <div className="row-actions">
        {mayRelink && (
          <button className="button small quiet" aria-label={`New link for ${patient.name}`} onClick={onNewLink}>
            <QrCode />
            New link
          </button>
        )}
        {may(user, 'review') && (
          <Link
            className="button small"
            to={`/${item.kind === 'radiology' ? 'reports' : 'reviews'}/${item.taskId}`}
            aria-label={`${action} ${patient.name}`}
          >
            {action}
          </Link>
        )}
      </div>
    </li>
  );
}
