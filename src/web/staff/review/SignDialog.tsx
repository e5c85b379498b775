import type { ReactElement } from 'react';
import type { ReviewView } from '../../../workflows/intake/views.js';
import { Callout } from '../../shared/Callout.js';
import { Dialog } from '../../shared/Dialog.js';
import { hasStatus } from '../../shared/request.js';
import { count } from '../format.js';
import { useAnnounce } from '../shell/Announcer.js';
import { FormDialog } from '../ui/FormDialog.js';
import { PatientCard } from '../ui/PatientCard.js';
import { useReview } from './context.js';
import { doubtful } from './facts.js';
import type { Unsaved } from './Note.js';

interface Props {
  unsaved: Unsaved;
  onConflict: (error: Error | undefined) => void;
  onClose: () => void;
}

export function obstaclesTo({ conflicts, note, patient }: ReviewView, unsaved: Unsaved): string[] {
  const unsettled = conflicts.filter(({ settled }) => !settled).length;
  return [
    ...(patient.unregistered ? ['Attach this walk-in to a registered patient.'] : []),
    ...(unsettled > 0 ? [`Settle ${count(unsettled, 'conflict')}.`] : []),
    ...Object.values(unsaved).map(({ title }) => `Save or cancel your changes to “${title}”.`),
    ...note
      .filter(({ id, outdated }) => outdated && !unsaved[id])
      .map(({ title }) => `Check “${title}”: its facts have changed since it was written.`),
  ];
}

export function SignDialog({ unsaved, onConflict, onClose }: Props): ReactElement {
  const { view, actions } = useReview();
  const announce = useAnnounce();
  const obstacles = obstaclesTo(view, unsaved);
  const doubts = doubtful(view.facts).length;

  async function sign(): Promise<void> {
    onConflict(undefined);
    try {
      await actions.sign();
      announce('Signed. The chart has been updated.');
      scrollTo(0, 0);
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      // The dialog closes, so that the changed draft is read before it is signed.
      onConflict(error as Error);
    }
    onClose();
  }

  if (obstacles.length > 0) {
    return (
      <Dialog title="Not ready to sign" onClose={onClose}>
        <div className="stack">
          <ul className="obstacles">
            {obstacles.map((obstacle) => (
              <li key={obstacle}>{obstacle}</li>
            ))}
          </ul>
          <div className="dialog-actions">
            <button className="button primary" onClick={onClose}>
              Back to the review
            </button>
          </div>
        </div>
      </Dialog>
    );
  }
  return (
    <FormDialog title="Sign this intake?" submitLabel="Sign and write to chart" onSubmit={sign} onClose={onClose}>
      <PatientCard patient={view.patient} />
      <p>The note and the facts that you kept will be written to this patient’s chart, under your name.</p>
      {view.ending === 'unfinished' && (
        <Callout tone="warning">The patient has not finished. Signing ends their interview.</Callout>
      )}
      {view.alarm && <Callout tone="warning">Signing does not close the alarm.</Callout>}
      {view.notices.map((notice) => (
        <Callout key={notice} tone="warning">
          {notice}
        </Callout>
      ))}
      {doubts > 0 && (
        <Callout tone="warning">
          {count(doubts, 'doubtful fact')} will not be charted unless you confirm or correct{' '}
          {doubts === 1 ? 'it' : 'them'} first.
        </Callout>
      )}
    </FormDialog>
  );
}
