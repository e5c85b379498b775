import type { Patient } from '@medplum/fhirtypes';
import { type ReactElement, useState } from 'react';
import type { PatientBanner } from '../../../workflows/worklist/views.js';
import { readBirthDate } from '../../shared/birth-date.js';
import { BirthDateFields } from '../../shared/BirthDateFields.js';
import { Callout } from '../../shared/Callout.js';
import { bannerOf } from '../format.js';
import { useSession } from '../session/context.js';
import { FormDialog } from '../ui/FormDialog.js';
import { SelectField } from '../ui/SelectField.js';
import { TextField } from '../ui/TextField.js';
import type { TypedSearch } from './SearchForm.js';
import { usePatientSearch } from './use-patient-search.js';

type Sex = NonNullable<Patient['gender']>;

const SEXES: [Sex, string][] = [
  ['female', 'Female'],
  ['male', 'Male'],
  ['other', 'Other'],
  ['unknown', 'Unknown'],
];

interface Props {
  searched: TypedSearch;
  onRegistered: (patient: PatientBanner) => void;
  onClose: () => void;
}

/** A first guess from what was searched for: "Family, Given", or else the last word as the family name. */
function splitName(name: string): { given: string; family: string } {
  const [before = '', after] = name.split(',').map((part) => part.trim());
  if (after !== undefined) return { given: after, family: before };
  const words = before.split(/\s+/);
  return { given: words.slice(0, -1).join(' '), family: words.at(-1) ?? '' };
}

export function RegisterDialog({ searched, onRegistered, onClose }: Props): ReactElement {
  const { api } = useSession();
  const [name, setName] = useState(() => splitName(searched.name));
  const [born, setBorn] = useState(searched.born);
  const [sex, setSex] = useState<Sex | ''>('');
  const [phone, setPhone] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const { date: birthDate, problem } = readBirthDate(born);
  const family = name.family.trim();
  const namesakes =
    usePatientSearch(birthDate && family ? { name: family, birthDate } : undefined).data?.patients ?? [];

  async function register(): Promise<void> {
    setSubmitted(true);
    if (!birthDate || !sex) return;
    const given = name.given.split(/\s+/).filter(Boolean);
    const patient: Patient = {
      resourceType: 'Patient',
      name: [{ use: 'official', family, given: given.length > 0 ? given : undefined }],
      birthDate,
      gender: sex,
      telecom: phone.trim() ? [{ system: 'phone', value: phone.trim() }] : undefined,
    };
    onRegistered(bannerOf(await api<Patient>('fhir/Patient', { body: patient })));
  }

  return (
    <FormDialog
      title="Register a patient"
      submitLabel="Register and start intake"
      onSubmit={register}
      onClose={onClose}
    >
      <div className="field-pair">
        <TextField label="Given names" value={name.given} onChange={(given) => setName({ ...name, given })} />
        <TextField
          label="Family name"
          required
          pattern=".*\S.*"
          value={name.family}
          onChange={(typed) => setName({ ...name, family: typed })}
        />
      </div>
      <BirthDateFields value={born} onChange={setBorn} problem={submitted ? problem : undefined} />
      <div className="field-pair">
        <SelectField label="Sex" options={SEXES} value={sex} onChange={setSex} />
        <TextField label="Phone (optional)" type="tel" value={phone} onChange={setPhone} />
      </div>
      <output className="namesakes">
        {namesakes.length > 0 && (
          <Callout tone="warning">
            Already registered with this date of birth:{' '}
            <strong>{namesakes.map((patient) => bannerOf(patient).name).join(', ')}</strong>. Go on only if this is
            someone else.
          </Callout>
        )}
      </output>
    </FormDialog>
  );
}
