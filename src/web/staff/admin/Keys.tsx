import { RefreshCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { KeyRotation } from '../../../platform/auth/index.js';
import { Loading } from '../../shared/Loading.js';
import { formatMoment } from '../format.js';
import { useAnnounce } from '../shell/Announcer.js';
import { Badge } from '../ui/Badge.js';
import { FormDialog } from '../ui/FormDialog.js';
import { LoadFailed } from '../ui/LoadFailed.js';
import { CheckField } from './CheckField.js';
import { useAdminChange, useAdminList } from './use-admin.js';

export function Keys(): ReactElement {
  const { data: keys, error, refetch } = useAdminList('keys');
  const [rotating, setRotating] = useState(false);
  return (
    <section className="card admin-list" aria-labelledby="keys-title">
      <div className="card-header">
        <h2 id="keys-title">Signing keys</h2>
        <button className="button small" onClick={() => setRotating(true)}>
          <RefreshCw />
          Rotate keys
        </button>
      </div>
      {error ? <LoadFailed error={error} onRetry={refetch} /> : !keys && <Loading label="Loading keys…" />}
      <ul className="rows">
        {keys?.map(({ kid, createdAt, retiresAt }) => (
          <li key={kid}>
            <div className="row-title">
              <h3>Made {formatMoment(createdAt)}</h3>
              <p>
                <code>{kid}</code>
              </p>
            </div>
            {retiresAt ? <Badge>Verifies until {formatMoment(retiresAt)}</Badge> : <Badge tone="accent">In use</Badge>}
          </li>
        ))}
      </ul>
      {rotating && <RotateDialog onClose={() => setRotating(false)} />}
    </section>
  );
}

function RotateDialog({ onClose }: { onClose: () => void }): ReactElement {
  const change = useAdminChange('keys');
  const announce = useAnnounce();
  const [retireNow, setRetireNow] = useState(false);
  async function rotate(): Promise<void> {
    await change('POST', ['rotate'], { retireNow } satisfies KeyRotation);
    onClose();
    announce('A new key is in use.');
  }
  return (
    <FormDialog
      title="Rotate the signing keys?"
      submitLabel="Rotate"
      destructive={retireNow}
      onSubmit={rotate}
      onClose={onClose}
    >
      <p>A new key will sign ID tokens and cookies. The earlier ones still verify for up to 24 hours.</p>
      <CheckField
        label="Retire the earlier keys now"
        hint="For a key that may have leaked. Everyone must sign in again in a new tab. Tokens already issued keep working."
        checked={retireNow}
        onChange={setRetireNow}
      />
    </FormDialog>
  );
}
