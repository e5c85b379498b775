import { type ReactElement, useState } from 'react';
import type { ClientAuthentication } from '../../../platform/auth/index.js';
import type { EhrList, EhrView, StaffStanding } from '../../../platform/ehr/index.js';
import { CheckField } from '../admin/CheckField.js';
import { changesFrom } from '../admin/use-admin.js';
import { FormDialog } from '../ui/FormDialog.js';
import { SelectField } from '../ui/SelectField.js';
import { TextAreaField } from '../ui/TextAreaField.js';
import { TextField } from '../ui/TextField.js';
import { type EhrForm, formOf, registrationOf, STANDINGS } from './ehr-form.js';

const AUTHENTICATIONS: [ClientAuthentication, string][] = [
  ['private_key_jwt', 'A key pair that Anteroom makes'],
  ['secret', 'A client secret'],
  ['public', 'None: a public client'],
];

interface Props {
  /** Missing for a new one. */
  ehr?: EhrView;
  vendors: EhrList['vendors'];
  onSave: (body: object) => Promise<unknown>;
  onClose: () => void;
}

export function EhrDialog({ ehr, vendors, onSave, onClose }: Props): ReactElement {
  const [form, setForm] = useState(() => formOf(ehr));
  function field<Key extends keyof EhrForm>(
    key: Key,
  ): { value: EhrForm[Key]; onChange: (value: EhrForm[Key]) => void } {
    return { value: form[key], onChange: (value) => setForm((before) => ({ ...before, [key]: value })) };
  }
  const { id, iss, disabled, authentication } = form;
  const save = (): Promise<unknown> =>
    onSave(changesFrom(ehr ?? {}, { ...registrationOf(form), ...(ehr ? { disabled } : { id: id.trim(), iss }) }));

  return (
    <FormDialog
      title={ehr ? `Edit ${ehr.id}` : 'Register an EHR'}
      submitLabel={ehr ? 'Save' : 'Register'}
      onSubmit={save}
      onClose={onClose}
    >
      <div className="field-pair">
        <TextField label="Name" required {...field('name')} />
        <SelectField label="Vendor" options={vendors.map((vendor) => [vendor.id, vendor.name])} {...field('vendor')} />
      </div>
      {!ehr && (
        <>
          <TextField
            label="Short ID"
            hint="Small letters, digits and dashes."
            required
            spellCheck={false}
            {...field('id')}
          />
          <TextField
            label="FHIR address"
            hint="The iss of its launches. It cannot be changed."
            type="url"
            required
            {...field('iss')}
          />
        </>
      )}
      <TextField label="Anteroom’s client ID there" required spellCheck={false} {...field('clientId')} />
      <SelectField label="Anteroom proves itself with" options={AUTHENTICATIONS} {...field('authentication')} />
      {authentication === 'secret' && (
        <TextField
          label="Client secret"
          hint={ehr?.authentication === 'secret' ? 'Leave it empty to keep the present one.' : undefined}
          type="password"
          required={ehr?.authentication !== 'secret'}
          {...field('secret')}
        />
      )}
      <TextAreaField
        label="Origins that may frame the app"
        hint="One a line, such as https://*.hospital.example. With none, it opens only in a window of its own."
        rows={2}
        {...field('frameAncestors')}
      />
      <TextAreaField
        label="Clinicians"
        hint="The EHR’s Practitioner IDs of those who may sign, one a line. The app shows each user their own."
        rows={2}
        {...field('clinicians')}
      />
      <TextAreaField label="Nurses" hint="They may review, but not sign." rows={2} {...field('nurses')} />
      <SelectField
        label="All other staff"
        options={Object.entries(STANDINGS) as [StaffStanding, string][]}
        {...field('otherStaff')}
      />
      <details className="more-fields">
        <summary>CDS Hooks, the patient portal and more</summary>
        <div className="stack">
          <TextField label="Issuer of its CDS Hooks tokens" {...field('cdsIssuer')} />
          <TextField label="Address of their keys" type="url" {...field('cdsJwksUrl')} />
          <TextField
            label="The portal’s public client"
            hint="With its ID, patients may launch."
            {...field('portalClientId')}
          />
          <TextField
            label="The portal’s FHIR address"
            hint="Only where it differs."
            type="url"
            {...field('portalIss')}
          />
          <TextField label="LOINC code of the note" hint="Where the site files no 34117-2." {...field('noteType')} />
          <TextField label="Scopes" hint="They replace the vendor’s." {...field('scope')} />
          <TextField
            label="Issuer of its ID tokens"
            hint="Only where its discovery names none."
            type="url"
            {...field('openIdIssuer')}
          />
        </div>
      </details>
      {ehr?.authentication === 'private_key_jwt' && (
        <CheckField
          label="Replace the key pair"
          hint="Launches fail until the EHR has fetched the new key."
          checked={form.newKey}
          onChange={field('newKey').onChange}
        />
      )}
      {ehr && (
        <CheckField
          label="Disabled"
          hint="This, or taking a role away, ends the launches that are open."
          checked={disabled}
          onChange={field('disabled').onChange}
        />
      )}
    </FormDialog>
  );
}
