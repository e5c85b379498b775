import type { Parameters } from '@medplum/fhirtypes';
import { type ReactElement, useState } from 'react';
import { FormDialog } from '../ui/FormDialog.js';
import type { ActionProps } from '../worklist/actions/intake.js';
import { useOperation } from '../worklist/use-operation.js';
import { HandoverDialog } from './HandoverDialog.js';
import { type Invitation, invitationIn } from './invitation.js';

export function NewLinkDialog({ intake: { taskId, patient }, onClose }: ActionProps): ReactElement {
  const operate = useOperation();
  const [invitation, setInvitation] = useState<Invitation>();
  if (invitation) return <HandoverDialog patient={patient} invitation={invitation} onClose={onClose} />;
  return (
    <FormDialog
      title={`Make a new link for ${patient.name}?`}
      submitLabel="Make a new link"
      onSubmit={() => operate<Parameters>(`Task/${taskId}`, 'new-link').then(invitationIn).then(setInvitation)}
      onClose={onClose}
    >
      <p>The link that they have now will stop working. Any answers so far are kept.</p>
    </FormDialog>
  );
}
