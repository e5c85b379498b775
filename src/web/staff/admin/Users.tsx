import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { SignInLink, UserView } from '../../../platform/auth/index.js';
import { Loading } from '../../shared/Loading.js';
import { formatMoment } from '../format.js';
import { ROLE_NAMES } from '../session/roles.js';
import { Badge } from '../ui/Badge.js';
import { FormDialog } from '../ui/FormDialog.js';
import { LoadFailed } from '../ui/LoadFailed.js';
import { SecretDialog } from './SecretDialog.js';
import { useAdminChange, useAdminList } from './use-admin.js';
import { UserDialog } from './UserDialog.js';

type Step =
  | { to: 'edit'; user?: UserView }
  | { to: 'offer-link'; user: UserView }
  | { to: 'show-link'; user: UserView; link: SignInLink };

function signInMethod({ providerSubject, hasPassword }: UserView): string {
  if (providerSubject) return 'Hospital account';
  return hasPassword ? 'Password' : 'No password yet';
}

export function Users(): ReactElement {
  const { data: users, error, refetch } = useAdminList('users');
  const change = useAdminChange('users');
  const [step, setStep] = useState<Step>();
  const close = (): void => setStep(undefined);

  async function makeLink(user: UserView): Promise<void> {
    setStep({ to: 'show-link', user, link: await change<SignInLink>('POST', [user.username, 'sign-in-link'], {}) });
  }

  return (
    <section className="card admin-list" aria-labelledby="users-title">
      <div className="card-header">
        <h2 id="users-title">Users</h2>
        <button className="button small" onClick={() => setStep({ to: 'edit' })}>
          <Plus />
          Add a user
        </button>
      </div>
      {error ? <LoadFailed error={error} onRetry={refetch} /> : !users && <Loading label="Loading users…" />}
      <ul className="rows">
        {users?.map((user) => (
          <li key={user.username}>
            <div className="row-title">
              <h3>
                {user.name} {user.disabled && <Badge tone="warning">Disabled</Badge>}
              </h3>
              <p>{[ROLE_NAMES[user.role], user.username, signInMethod(user)].join(' · ')}</p>
            </div>
            <div className="row-actions">
              {!user.disabled && (
                <button
                  className="button small quiet"
                  aria-label={`Sign-in link for ${user.name}`}
                  onClick={() => setStep({ to: 'offer-link', user })}
                >
                  Sign-in link
                </button>
              )}
              <button
                className="button small"
                aria-label={`Edit ${user.name}`}
                onClick={() => setStep({ to: 'edit', user })}
              >
                Edit
              </button>
            </div>
          </li>
        ))}
      </ul>
      {step?.to === 'edit' && (
        <UserDialog
          user={step.user}
          onAdded={(user) => setStep(user.providerSubject ? undefined : { to: 'offer-link', user })}
          onClose={close}
        />
      )}
      {step?.to === 'offer-link' && (
        <FormDialog
          title={`Make a sign-in link for ${step.user.name}?`}
          submitLabel="Make a link"
          onSubmit={() => makeLink(step.user)}
          onClose={close}
        >
          <p>Whoever opens it is signed in as this user, and can choose their password. Earlier links stop working.</p>
        </FormDialog>
      )}
      {step?.to === 'show-link' && (
        <SecretDialog
          title={`Sign-in link for ${step.user.name}`}
          values={{ 'Sign-in link': step.link.url }}
          advice={`Give it to them alone. It works once, and expires ${formatMoment(step.link.expiresAt)}.`}
          onClose={close}
        />
      )}
    </section>
  );
}
