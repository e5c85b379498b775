import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import type { PatientBanner } from '../../../workflows/worklist/views.js';
import { Dialog } from '../../shared/Dialog.js';
import { describePatient, formatMoment } from '../format.js';
import { CopyField } from '../ui/CopyField.js';
import type { Invitation } from './invitation.js';

interface Props {
  patient: PatientBanner;
  invitation: Invitation;
  onClose: () => void;
}

export function HandoverDialog({ patient, invitation: { link, expires }, onClose }: Props): ReactElement {
  const expiry = expires ? ` Expires ${formatMoment(expires)}.` : '';
  return (
    <Dialog title={`Link for ${patient.name}`} onClose={onClose}>
      <div className="stack">
        <p className="muted handover-patient">{describePatient(patient)}</p>
        <div className="handover-code">
          <QRCodeSVG value={link} size={216} level="M" marginSize={4} title="QR code of the patient's link" />
          <p>Ask the patient to scan this with their phone’s camera.</p>
        </div>
        <CopyField label="Or send the link" value={link} hint={`It asks for their date of birth.${expiry}`} />
        <div className="dialog-actions">
          <button className="button primary" onClick={onClose}>
            Done
          </button>
        </div>
      </div>
    </Dialog>
  );
}
