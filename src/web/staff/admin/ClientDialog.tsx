import { type ReactElement, useState } from 'react';
import type { ClientAuthentication, ClientView, ClientWithSecret } from '../../../platform/auth/index.js';
import { FormDialog } from '../ui/FormDialog.js';
import { SelectField } from '../ui/SelectField.js';
import { TextAreaField } from '../ui/TextAreaField.js';
import { TextField } from '../ui/TextField.js';
import { CheckField } from './CheckField.js';
import { AUTHENTICATIONS, type ClientForm, formOf, registrationOf } from './client-form.js';
import { changesFrom, useAdminChange } from './use-admin.js';

interface Props {
  /** Missing for a new client. */
  client?: ClientView;
  onAdded: (client: ClientWithSecret) => void;
  onClose: () => void;
}

export function ClientDialog({ client, onAdded, onClose }: Props): ReactElement {
  const change = useAdminChange('clients');
  const [form, setForm] = useState(() => formOf(client));
  const bind = <Key extends keyof ClientForm>(
    key: Key,
  ): { value: ClientForm[Key]; onChange: (value: ClientForm[Key]) => void } => ({
    value: form[key],
    onChange: (value) => setForm({ ...form, [key]: value }),
  });

  async function save(): Promise<void> {
    const registration = registrationOf(form);
    if (client) {
      const changes = changesFrom(client, { ...registration, disabled: form.disabled });
      if (Object.keys(changes).length > 0) await change('PATCH', [client.id], changes);
      return onClose();
    }
    const given = changesFrom({}, { ...registration, authentication: form.authentication, id: form.id.trim() || null });
    onAdded(await change<ClientWithSecret>('POST', [], given));
  }

  return (
    <FormDialog
      title={client ? `Edit ${client.id}` : 'Add a client'}
      submitLabel={client ? 'Save' : 'Add client'}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Name" required {...bind('name')} />
      {!client && (
        <div className="field-pair">
          <SelectField
            label="Authentication"
            options={Object.entries(AUTHENTICATIONS) as [ClientAuthentication, string][]}
            {...bind('authentication')}
          />
          <TextField label="Client ID (optional)" spellCheck={false} {...bind('id')} />
        </div>
      )}
      <TextField
        label="Scopes"
        hint="The most it may be granted, such as “launch openid patient/*.rs”. A backend service has system/ scopes."
        required
        spellCheck={false}
        {...bind('scope')}
      />
      <TextAreaField
        label="Redirect addresses"
        hint="One a line. A backend service has none."
        rows={2}
        spellCheck={false}
        {...bind('redirectUris')}
      />
      {form.authentication === 'private_key_jwt' && (
        <TextAreaField
          label="Public keys"
          hint="The address of its key set, or the key set itself as JSON."
          required
          rows={2}
          spellCheck={false}
          {...bind('keys')}
        />
      )}
      <TextField label="Launch address (optional)" type="url" {...bind('launchUrl')} />
      <CheckField
        label="Approved for everyone"
        hint="Users are not asked for their consent."
        checked={form.skipConsent}
        onChange={bind('skipConsent').onChange}
      />
      {client && (
        <CheckField
          label="Disabled"
          hint="Disabling a client, or changing its scopes, ends its tokens."
          checked={form.disabled}
          onChange={bind('disabled').onChange}
        />
      )}
    </FormDialog>
  );
}
