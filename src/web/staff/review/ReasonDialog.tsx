import { type ReactElement, useState } from 'react';
import { useAnnounce } from '../shell/Announcer.js';
import { FormDialog } from '../ui/FormDialog.js';
import { TextAreaField } from '../ui/TextAreaField.js';
import { useReview } from './context.js';

const WORDING = {
  reject: {
    verb: 'Reject',
    done: 'Rejected.',
    effect: 'Nothing will be written to the chart, and the intake will close.',
  },
  retract: {
    verb: 'Retract',
    done: 'Retracted.',
    effect: 'All that this intake wrote to the chart will be marked as entered in error. What was there before stays.',
  },
};

export function ReasonDialog({
  operation,
  onClose,
}: {
  operation: keyof typeof WORDING;
  onClose: () => void;
}): ReactElement {
  const { view, actions } = useReview();
  const announce = useAnnounce();
  const [reason, setReason] = useState('');
  const { verb, done, effect } = WORDING[operation];
  async function submit(): Promise<void> {
    if (!reason.trim()) throw new Error('Give a reason.');
    await actions.close(operation, reason.trim());
    onClose();
    announce(done);
    scrollTo(0, 0);
  }
  return (
    <FormDialog
      title={`${verb} the intake of ${view.patient.name}?`}
      submitLabel={`${verb} intake`}
      destructive
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{effect} This cannot be undone.</p>
      <TextAreaField label="Reason" required rows={3} value={reason} onChange={setReason} />
    </FormDialog>
  );
}
