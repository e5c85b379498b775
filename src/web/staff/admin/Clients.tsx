import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ClientView, ClientWithSecret } from '../../../platform/auth/index.js';
import { Loading } from '../../shared/Loading.js';
import { Badge } from '../ui/Badge.js';
import { FormDialog } from '../ui/FormDialog.js';
import { LoadFailed } from '../ui/LoadFailed.js';
import { AUTHENTICATIONS } from './client-form.js';
import { ClientDialog } from './ClientDialog.js';
import { SecretDialog } from './SecretDialog.js';
import { useAdminChange, useAdminList } from './use-admin.js';

type Step =
  | { to: 'edit'; client?: ClientView }
  | { to: 'replace-secret'; client: ClientView }
  | { to: 'show-secret'; client: ClientView; secret: string };

export function Clients(): ReactElement {
  const { data: clients, error, refetch } = useAdminList('clients');
  const change = useAdminChange('clients');
  const [step, setStep] = useState<Step>();
  const close = (): void => setStep(undefined);
  const showSecret = ({ secret, ...client }: ClientWithSecret): void =>
    setStep(secret ? { to: 'show-secret', client, secret } : undefined);

  return (
    <section className="card admin-list" aria-labelledby="clients-title">
      <div className="card-header">
        <h2 id="clients-title">Clients</h2>
        <button className="button small" onClick={() => setStep({ to: 'edit' })}>
          <Plus />
          Add a client
        </button>
      </div>
      {error ? <LoadFailed error={error} onRetry={refetch} /> : !clients && <Loading label="Loading clients…" />}
      {clients?.length === 0 && (
        <p className="admin-none">None yet. Add one for each EHR, SMART app or service that reads from Anteroom.</p>
      )}
      <ul className="rows">
        {clients?.map((client) => (
          <li key={client.id}>
            <div className="row-title">
              <h3>
                {client.name} {client.disabled && <Badge tone="warning">Disabled</Badge>}
              </h3>
              <p>
                {AUTHENTICATIONS[client.authentication]} · {client.id}
              </p>
              <p>
                <code>{client.scope}</code>
              </p>
            </div>
            <div className="row-actions">
              {client.authentication === 'secret' && (
                <button
                  className="button small quiet"
                  aria-label={`New secret for ${client.name}`}
                  onClick={() => setStep({ to: 'replace-secret', client })}
                >
                  New secret
                </button>
              )}
              <button
                className="button small"
                aria-label={`Edit ${client.name}`}
                onClick={() => setStep({ to: 'edit', client })}
              >
                Edit
              </button>
            </div>
          </li>
        ))}
      </ul>
      {step?.to === 'edit' && <ClientDialog client={step.client} onAdded={showSecret} onClose={close} />}
      {step?.to === 'replace-secret' && (
        <FormDialog
          title={`Replace the secret of ${step.client.name}?`}
          submitLabel="Replace secret"
          destructive
          onSubmit={() => change<ClientWithSecret>('POST', [step.client.id, 'secret'], {}).then(showSecret)}
          onClose={close}
        >
          <p>The client cannot connect again until it has been given the new one.</p>
        </FormDialog>
      )}
      {step?.to === 'show-secret' && (
        <SecretDialog
          title={`Credentials of ${step.client.name}`}
          values={{ 'Client ID': step.client.id, 'Client secret': step.secret }}
          advice="Copy the secret now. It is not shown again."
          onClose={close}
        />
      )}
    </section>
  );
}
