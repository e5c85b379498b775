import type { Patient } from '@medplum/fhirtypes';
import type { ReactElement } from 'react';
import type { PatientBanner } from '../../../workflows/worklist/views.js';
import { bannerOf, describePatient } from '../format.js';
import { Badge } from '../ui/Badge.js';
import { isOpen, useWorklist } from '../worklist/use-worklist.js';

interface Props {
  patient: Patient;
  busy: boolean;
  onStart: (patient: PatientBanner) => void;
}

export function PatientRow({ patient, busy, onStart }: Props): ReactElement {
  const banner = bannerOf(patient);
  const phone = patient.telecom?.find(({ system }) => system === 'phone')?.value;
  const hasIntake = useWorklist().data?.some((item) => item.patient.id === patient.id && isOpen(item));
  const action = hasIntake ? 'Start another' : 'Start intake';
  return (
    <li>
      <div className="row-title">
        <h3>{banner.name}</h3>
        <p>{[describePatient(banner), phone].filter(Boolean).join(' · ')}</p>
      </div>
      {hasIntake && <Badge tone="info">Has an open intake</Badge>}
      <button
        className="button small"
        aria-label={`${action} for ${banner.name}`}
        aria-disabled={busy}
        onClick={() => !busy && onStart(banner)}
      >
        {action}
      </button>
    </li>
  );
}
