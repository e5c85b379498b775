import { type ReactElement, useState } from 'react';
import type { NewUser, Role, UserChange, UserView } from '../../../platform/auth/index.js';
import { ROLE_NAMES } from '../session/roles.js';
import { FormDialog } from '../ui/FormDialog.js';
import { SelectField } from '../ui/SelectField.js';
import { TextField } from '../ui/TextField.js';
import { CheckField } from './CheckField.js';
import { changesFrom, useAdminChange } from './use-admin.js';

const ROLE_HINTS: Record<Role, string> = {
  administrator: 'Manages users and clients, and sees no chart.',
  clinician: 'Reads and edits intakes, and signs them.',
  nurse: 'Reads and edits intakes, and cannot sign.',
  'front-desk': 'Registers patients and hands out links, and sees no answers.',
  student: 'Sees no real patient.',
  patient: 'Reads their own record through an app.',
};

interface Props {
  /** Missing for a new user. */
  user?: UserView;
  onAdded: (user: UserView) => void;
  onClose: () => void;
}

export function UserDialog({ user, onAdded, onClose }: Props): ReactElement {
  const change = useAdminChange('users');
  const [name, setName] = useState(user?.name ?? '');
  const [username, setUsername] = useState('');
  const [role, setRole] = useState<Role | ''>(user?.role ?? '');
  const [reference, setReference] = useState('');
  const [providerSubject, setProviderSubject] = useState('');
  const [disabled, setDisabled] = useState(user?.disabled ?? false);

  async function save(): Promise<void> {
    if (!role) return;
    if (user) {
      const changes: UserChange = changesFrom(user, { name: name.trim(), role, disabled });
      if (Object.keys(changes).length > 0) await change('PATCH', [user.username], changes);
      return onClose();
    }
    const added: NewUser = {
      name: name.trim(),
      username: username.trim(),
      role,
      reference: reference.trim() || undefined,
      providerSubject: providerSubject.trim() || undefined,
    };
    onAdded(await change<UserView>('POST', [], added));
  }

  return (
    <FormDialog
      title={user ? `Edit ${user.username}` : 'Add a user'}
      submitLabel={user ? 'Save' : 'Add user'}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Full name" required value={name} onChange={setName} />
      {!user && (
        <TextField
          label="Username"
          required
          autoCapitalize="none"
          spellCheck={false}
          value={username}
          onChange={setUsername}
        />
      )}
      <SelectField
        label="Role"
        hint={role ? ROLE_HINTS[role] : undefined}
        options={Object.entries(ROLE_NAMES) as [Role, string][]}
        value={role}
        onChange={setRole}
      />
      {user ? (
        <CheckField
          label="Disabled"
          hint="Disabling a user, or changing their role, signs them out everywhere."
          checked={disabled}
          onChange={setDisabled}
        />
      ) : (
        <details className="more-fields" open={role === 'patient'}>
          <summary>Link to an existing record or account</summary>
          <div className="stack">
            <TextField
              label="FHIR record"
              hint={
                role === 'patient'
                  ? 'Patient/ and their id.'
                  : 'Practitioner/ and their id. Left empty, a new one is made.'
              }
              value={reference}
              onChange={setReference}
            />
            <TextField
              label="Hospital account"
              hint="Their subject (sub) at the hospital’s OpenID provider."
              value={providerSubject}
              onChange={setProviderSubject}
            />
          </div>
        </details>
      )}
    </FormDialog>
  );
}
