import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AppAddresses, EhrList, EhrView } from '../../../platform/ehr/index.js';
import { Dialog } from '../../shared/Dialog.js';
import { Loading } from '../../shared/Loading.js';
import { count } from '../format.js';
import { useSession } from '../session/context.js';
import { Badge } from '../ui/Badge.js';
import { CopyField } from '../ui/CopyField.js';
import { FormDialog } from '../ui/FormDialog.js';
import { LoadFailed } from '../ui/LoadFailed.js';
import { EhrDialog } from './EhrDialog.js';

const PATH = 'api/admin/ehrs';

const ADDRESS_NAMES: Record<keyof AppAddresses, string> = {
  launchUrl: 'Launch address',
  redirectUri: 'Redirect address',
  jwksUrl: 'Address of the public key',
  scope: 'Scopes',
  standaloneUrl: 'Standalone launch, to bookmark',
  portalLaunchUrl: 'Launch address for the portal',
  portalScope: 'Scopes for the portal',
  cdsDiscoveryUrl: 'CDS Hooks discovery',
};

type Step = { to: 'edit'; ehr?: EhrView } | { to: 'show' | 'remove'; ehr: EhrView };

function signersOf({ clinicians, otherStaff }: EhrView): string {
  if (otherStaff === 'clinician') return 'All other staff may sign';
  return clinicians.length > 0 ? `${count(clinicians.length, 'clinician')} may sign` : 'Nobody may sign yet';
}

/** The admin page's list of the EHRs that may launch Anteroom. */
export function Ehrs(): ReactElement {
  const { api } = useSession();
  const { data, error, refetch } = useQuery({ queryKey: ['admin', 'ehrs'], queryFn: () => api<EhrList>(PATH) });
  const [step, setStep] = useState<Step>();
  const close = (): void => setStep(undefined);

  async function save(ehr: EhrView | undefined, body: object): Promise<void> {
    const saved = await api<EhrView>(ehr ? `${PATH}/${ehr.id}` : PATH, { method: ehr ? 'PATCH' : 'POST', body });
    await refetch();
    setStep(ehr ? undefined : { to: 'show', ehr: saved });
  }

  return (
    <section className="card admin-list" aria-labelledby="ehrs-title">
      <div className="card-header">
        <h2 id="ehrs-title">EHRs</h2>
        <button className="button small" onClick={() => setStep({ to: 'edit' })}>
          <Plus />
          Register an EHR
        </button>
      </div>
      {error ? <LoadFailed error={error} onRetry={refetch} /> : !data && <Loading label="Loading EHRs…" />}
      {data?.ehrs.length === 0 && (
        <p className="admin-none">None yet. Only an EHR that is registered here can launch Anteroom from its charts.</p>
      )}
      <ul className="rows">
        {data?.ehrs.map((ehr) => (
          <li key={ehr.id}>
            <div className="row-title">
              <h3>
                {ehr.name} {ehr.disabled && <Badge tone="warning">Disabled</Badge>}
              </h3>
              <p>
                {data.vendors.find(({ id }) => id === ehr.vendor)?.name} ·{' '}
                {ehr.isSelf ? 'This server, with its own roles' : signersOf(ehr)}
              </p>
              <p>
                <code>{ehr.iss}</code>
              </p>
            </div>
            <div className="row-actions">
              <button
                className="button small quiet"
                aria-label={`Addresses for ${ehr.name}`}
                onClick={() => setStep({ to: 'show', ehr })}
              >
                Addresses
              </button>
              <button
                className="button small quiet"
                aria-label={`Remove ${ehr.name}`}
                onClick={() => setStep({ to: 'remove', ehr })}
              >
                Remove
              </button>
              <button
                className="button small"
                aria-label={`Edit ${ehr.name}`}
                onClick={() => setStep({ to: 'edit', ehr })}
              >
                Edit
              </button>
            </div>
          </li>
        ))}
      </ul>
      {step?.to === 'edit' && (
        <EhrDialog
          ehr={step.ehr}
          vendors={data?.vendors ?? []}
          onSave={(body) => save(step.ehr, body)}
          onClose={close}
        />
      )}
      {step?.to === 'remove' && (
        <FormDialog
          title={`Remove ${step.ehr.name}?`}
          submitLabel="Remove"
          destructive
          onSubmit={() =>
            api(`${PATH}/${step.ehr.id}`, { method: 'DELETE' })
              .then(() => refetch())
              .then(close)
          }
          onClose={close}
        >
          <p>Once a patient has come from it, it can only be disabled.</p>
        </FormDialog>
      )}
      {step?.to === 'show' && (
        <Dialog title={`Give these to ${step.ehr.name}`} onClose={close}>
          <div className="stack">
            {Object.entries(ADDRESS_NAMES).map(([field, label]) => {
              const value = step.ehr.app[field as keyof AppAddresses];
              return value && <CopyField key={field} label={label} value={value} />;
            })}
            <div className="dialog-actions">
              <button className="button primary" onClick={close}>
                Done
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </section>
  );
}
