import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Department, DirectorySource, DirectoryView } from '../../../workflows/triage/views.js';
import { Callout } from '../../shared/Callout.js';
import { Loading } from '../../shared/Loading.js';
import { useSession } from '../session/context.js';
import { may } from '../session/roles.js';
import { useAnnounce } from '../shell/Announcer.js';
import { LoadFailed } from '../ui/LoadFailed.js';
import { DirectoryTable } from './DirectoryTable.js';

/** The server works out the file's encoding, so it gets the bytes. */
async function sourceOf(file: File): Promise<DirectorySource> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

function Sources({
  view,
  onChoose,
}: {
  view: DirectoryView;
  onChoose: (source: Promise<DirectorySource>) => void;
}): ReactElement {
  return (
    <div className="referral-actions">
      <label className="button small file-button">
        <Upload />
        Load a spreadsheet
        <input
          className="visually-hidden"
          type="file"
          accept=".csv,.tsv,.txt"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) onChoose(sourceOf(file).finally(() => (target.value = '')));
          }}
        />
      </label>
      <select
        className="triage-period"
        aria-label="Start from an example"
        value=""
        onChange={({ target }) => onChoose(Promise.resolve({ shipped: target.value }))}
      >
        <option value="">Start from an example</option>
        {view.shipped.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Directory(): ReactElement {
  const { api, user } = useSession();
  const queryClient = useQueryClient();
  const announce = useAnnounce();
  const {
    data: view,
    error,
    refetch,
  } = useQuery({ queryKey: ['directory'], queryFn: () => api<DirectoryView>('api/directory') });
  const [unsaved, setUnsaved] = useState<Department[]>();
  const [failure, setFailure] = useState<Error>();
  const mayEdit = may(user, 'administer');

  async function preview(source: Promise<DirectorySource>): Promise<void> {
    setFailure(undefined);
    const { departments } = await api<{ departments: Department[] }>('api/directory/preview', { body: await source });
    setUnsaved(departments);
    announce(`Read ${departments.length} departments.`);
  }

  async function save(): Promise<void> {
    setFailure(undefined);
    queryClient.setQueryData(
      ['directory'],
      await api('api/directory', { method: 'PUT', body: { departments: unsaved } }),
    );
    setUnsaved(undefined);
    announce('Directory saved.');
  }

  const departments = unsaved ?? view?.departments ?? [];
  const unplaced = departments.filter(({ specialties, handles }) => specialties.length === 0 && !handles).length;
  const saving = (
    <div className="referral-actions">
      <button className="button small" onClick={() => setUnsaved(undefined)}>
        Discard
      </button>
      <button className="button primary small" onClick={() => void save().catch(setFailure)}>
        Save directory
      </button>
    </div>
  );
  return (
    <section className="card" aria-labelledby="directory-title">
      <div className="card-header directory-header">
        <h2 id="directory-title">Directory</h2>
        {view && mayEdit && <Sources view={view} onChoose={(source) => void preview(source).catch(setFailure)} />}
      </div>
      <div className="referral-body stack">
        {error ? <LoadFailed error={error} onRetry={refetch} /> : !view && <Loading label="Loading departments…" />}
        {failure && <Callout tone="error">{failure.message}</Callout>}
        {unsaved && (
          <div className="directory-unsaved">
            <Callout tone={unplaced > 0 ? 'warning' : 'info'} action={saving}>
              Not saved yet. Check what each of these {unsaved.length} departments is taken to be.
              {unplaced > 0 && ` ${unplaced} will not be proposed until you add a specialty.`}
            </Callout>
          </div>
        )}
        {view && departments.length === 0 && (
          <p className="muted">
            No directory has been loaded, so every referral goes to the clinic as a whole. A directory is a CSV file
            with the columns primary, secondary and, if you wish, handles.
          </p>
        )}
        {view && departments.length > 0 && (
          <DirectoryTable
            departments={departments}
            specialties={view.specialties}
            onChange={mayEdit ? setUnsaved : undefined}
          />
        )}
      </div>
    </section>
  );
}
