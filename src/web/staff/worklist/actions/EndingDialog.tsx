import type { ReactElement } from 'react';
import { useAnnounce } from '../../shell/Announcer.js';
import { FormDialog } from '../../ui/FormDialog.js';
import { PatientCard } from '../../ui/PatientCard.js';
import { useOperation } from '../use-operation.js';
import type { ActionProps } from './intake.js';

const WORDING = {
  'revoke-link': {
    verb: 'Revoke the link',
    done: 'The link no longer works.',
    effect:
      'It stops working at once, also where it is open. The intake and its answers stay, and you can make a new link.',
  },
  'no-show': {
    verb: 'Close as a no-show',
    done: 'Closed as a no-show.',
    effect: 'Nothing will be written to the chart, and the patient can answer no more. This cannot be undone.',
  },
};

export function EndingDialog({
  operation,
  intake,
  onClose,
}: ActionProps & { operation: keyof typeof WORDING }): ReactElement {
  const operate = useOperation();
  const announce = useAnnounce();
  const { verb, done, effect } = WORDING[operation];
  async function submit(): Promise<void> {
    await operate(`Task/${intake.taskId}`, operation);
    onClose();
    announce(done);
  }
  return (
    <FormDialog title={`${verb}?`} submitLabel={verb} destructive onSubmit={submit} onClose={onClose}>
      <PatientCard patient={intake.patient} />
      <p>{effect}</p>
    </FormDialog>
  );
}
