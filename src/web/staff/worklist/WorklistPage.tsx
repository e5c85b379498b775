import { Inbox, Plus, Search, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import type { WorklistItem } from '../../../workflows/worklist/views.js';
import { EmptyState } from '../../shared/EmptyState.js';
import { Loading } from '../../shared/Loading.js';
import { count, fold } from '../format.js';
import { NewLinkDialog } from '../patients/NewLinkDialog.js';
import { useSession } from '../session/context.js';
import { may } from '../session/roles.js';
import { LoadFailed } from '../ui/LoadFailed.js';
import { NotForRole } from '../ui/NotForRole.js';
import { isOpen, isRedFlag, useWorklist } from './use-worklist.js';
import { WorklistGroup } from './WorklistGroup.js';
import './worklist.css';

export function WorklistPage(): ReactElement {
  const { user } = useSession();
  return may(user, 'see-worklist') ? <Worklist /> : <NotForRole>The worklist is for clinic staff.</NotForRole>;
}

function Worklist(): ReactElement {
  const { data: items, dataUpdatedAt, error, refetch } = useWorklist();
  const [filter, setFilter] = useState('');
  const [relinking, setRelinking] = useState<WorklistItem>();

  const words = fold(filter).split(/\s+/);
  // No filter hides a red flag.
  const flagged = items?.filter(isRedFlag) ?? [];
  const others =
    items?.filter((item) => !isRedFlag(item) && words.every((word) => fold(item.patient.name).includes(word))) ?? [];
  const shared = { now: dataUpdatedAt, onNewLink: setRelinking };

  return (
    <div className="page">
      <title>{`${flagged.length > 0 ? `(${count(flagged.length, 'red flag')}) ` : ''}Worklist · Anteroom`}</title>
      <div className="page-header">
        <div>
          <h1>Worklist</h1>
          <p>
            {items ? `${count(items.filter(isOpen).length, 'open intake')}, most urgent first` : 'Most urgent first'}
          </p>
        </div>
        <div className="worklist-filter">
          <Search />
          <input
            type="search"
            aria-label="Filter by name"
            placeholder="Filter by name"
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
        </div>
        <Link className="button primary" to="/patients">
          <Plus />
          New intake
        </Link>
      </div>
      {!items && (error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading label="Loading the worklist…" />)}
      <WorklistGroup title="Red flags" urgent items={flagged} {...shared} />
      <WorklistGroup title="Ready for review" items={others.filter(({ stage }) => stage === 'ready')} {...shared} />
      <WorklistGroup
        title="With the patient"
        items={others.filter((item) => isOpen(item) && item.stage !== 'ready')}
        {...shared}
      />
      <WorklistGroup title="Closed in the last day" items={others.filter((item) => !isOpen(item))} {...shared} />
      {items?.length === 0 && (
        <div className="card">
          <EmptyState icon={Inbox} title="Nobody is waiting">
            Start an intake and give the patient their link. They appear here at once.
          </EmptyState>
        </div>
      )}
      {items && items.length > flagged.length && others.length === 0 && (
        <div className="card">
          <EmptyState
            icon={SearchX}
            title={flagged.length > 0 ? 'Nobody else has that name' : 'Nobody here has that name'}
          >
            The worklist holds open intakes, and those closed in the last day.
          </EmptyState>
        </div>
      )}
      {relinking && <NewLinkDialog item={relinking} onClose={() => setRelinking(undefined)} />}
    </div>
  );
}
