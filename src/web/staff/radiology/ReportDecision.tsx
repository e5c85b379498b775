import { Signature } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Callout } from '../../shared/Callout.js';
import { Dialog } from '../../shared/Dialog.js';
import { hasStatus } from '../../shared/request.js';
import { count } from '../format.js';
import { useSession } from '../session/context.js';
import { may } from '../session/roles.js';
import { useAnnounce } from '../shell/Announcer.js';
import { FormDialog } from '../ui/FormDialog.js';
import { PatientCard } from '../ui/PatientCard.js';
import { TextAreaField } from '../ui/TextAreaField.js';
import { useReport } from './context.js';
import type { NewsProps } from './ReportStanding.js';

const ACTS = {
  sign: { verb: 'Sign', submit: 'Sign and write to chart', done: 'Signed. The chart has been updated.' },
  reject: { verb: 'Reject', submit: 'Reject report', done: 'Rejected.' },
  retract: { verb: 'Retract', submit: 'Retract report', done: 'Retracted.' },
};

type Act = keyof typeof ACTS;

function ActDialog({ act, latest, onFailure, onClose }: NewsProps & { act: Act; onClose: () => void }): ReactElement {
  const { view, actions } = useReport();
  const announce = useAnnounce();
  const [reason, setReason] = useState('');
  const { verb, submit, done } = ACTS[act];
  const unsettled = view.contradictions.filter(({ settled }) => !settled).length;
  const kept = view.findings.filter(({ dropped }) => !dropped).length;

  async function decide(): Promise<void> {
    if (act !== 'sign' && !reason.trim()) throw new Error('Give a reason.');
    onFailure(undefined);
    try {
      await actions.decide(act, act === 'sign' ? { draftVersion: view.draftVersion } : { reason: reason.trim() });
      announce(done);
    } catch (error) {
      // After a clash the dialog closes, so that the changed draft is read first.
      if (hasStatus(error, 409)) onFailure(error as Error);
      else throw error;
    }
    onClose();
    scrollTo(0, 0);
  }

  if (act === 'sign' && unsettled > 0) {
    return (
      <Dialog title="Not ready to sign" onClose={onClose}>
        <p>Settle {count(unsettled, 'contradiction')}: correct or drop a finding, or keep what the report says.</p>
        <div className="dialog-actions">
          <button className="button primary" onClick={onClose}>
            Back to the report
          </button>
        </div>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={`${verb} this report?`}
      submitLabel={submit}
      destructive={act !== 'sign'}
      onSubmit={decide}
      onClose={onClose}
    >
      <PatientCard patient={view.patient} />
      {act === 'sign' && (
        <p>
          The original report and {count(kept, 'finding')} will be written to this patient’s chart, under your name.
        </p>
      )}
      {act === 'reject' && <p>Nothing will be written to the chart. This cannot be undone.</p>}
      {act === 'retract' && (
        <p>The report and its findings will be marked as entered in error. This cannot be undone.</p>
      )}
      {act === 'sign' && view.unmatched.length > 0 && (
        <Callout tone="warning">
          {count(view.unmatched.length, 'sentence')} will be kept as text, with no code for what was not read.
        </Callout>
      )}
      {act === 'sign' &&
        view.notices.map((notice) => (
          <Callout key={notice} tone="warning">
            {notice}
          </Callout>
        ))}
      {latest.alarm && <Callout tone="warning">This does not close the alarm.</Callout>}
      {act !== 'sign' && <TextAreaField label="Reason" required rows={3} value={reason} onChange={setReason} />}
    </FormDialog>
  );
}

export function ReportDecision(props: NewsProps): ReactElement | undefined {
  const { view, editable } = useReport();
  const [act, setAct] = useState<Act>();
  if (!may(useSession().user, 'sign'))
    return editable ? <p className="muted">A clinician signs this report.</p> : undefined;
  const offered: Act[] = editable ? ['reject', 'sign'] : view.stage === 'signed' ? ['retract'] : [];
  return (
    <>
      {offered.map((one) => (
        <button key={one} className={one === 'sign' ? 'button primary' : 'button'} onClick={() => setAct(one)}>
          {one === 'sign' && <Signature />}
          {ACTS[one].verb}
        </button>
      ))}
      {act && <ActDialog {...props} act={act} onClose={() => setAct(undefined)} />}
    </>
  );
}
