import { type ReactElement, useState } from 'react';
import type { WorklistItem } from '../../../workflows/worklist/views.js';
import { useSession } from '../session/context.js';
import { FormDialog } from '../ui/FormDialog.js';
import { HandoverDialog } from './HandoverDialog.js';
import { type Invitation, replaceLink } from './invitation.js';

interface Props {
  item: Pick<WorklistItem, 'taskId' | 'patient'>;
  onClose: () => void;
}

export function NewLinkDialog({ item, onClose }: Props): ReactElement {
  const { api } = useSession();
  const [invitation, setInvitation] = useState<Invitation>();
  if (invitation) return <HandoverDialog patient={item.patient} invitation={invitation} onClose={onClose} />;
  return (
    <FormDialog
      title={`Make a new link for ${item.patient.name}?`}
      submitLabel="Make a new link"
      onSubmit={() => replaceLink(api, item.taskId).then(setInvitation)}
      onClose={onClose}
    >
      <p>The link that they have now will stop working. Any answers so far are kept.</p>
    </FormDialog>
  );
}
