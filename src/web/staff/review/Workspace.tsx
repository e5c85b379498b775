import { type ReactElement, useState } from 'react';
import type { DraftEdit, ReviewFact, ReviewView } from '../../../workflows/intake/views.js';
import { Callout } from '../../shared/Callout.js';
import { useRemembered } from '../../shared/tab-storage.js';
import { EhrWriteBack } from '../ehr/EhrWriteBack.js';
import { useSession } from '../session/context.js';
import { unsavedNoteKey } from '../session/unsaved.js';
import { useAnnounce } from '../shell/Announcer.js';
import { ReferralCard } from '../triage/ReferralCard.js';
import { isOpen } from '../worklist/use-worklist.js';
import { Banner } from './Banner.js';
import { Checks } from './Checks.js';
import { Circumstances } from './Circumstances.js';
import { ReviewContext, type Selection } from './context.js';
import { CorrectFactDialog } from './CorrectFactDialog.js';
import { Decision } from './Decision.js';
import { FactList } from './FactList.js';
import { hasBegun } from './facts.js';
import { Meanwhile } from './Meanwhile.js';
import { ModelUse } from './ModelUse.js';
import { NotBegun } from './NotBegun.js';
import { Note, type Unsaved } from './Note.js';
import { Notices } from './Notices.js';
import { RedFlags } from './RedFlags.js';
import { Standing } from './Standing.js';
import { Transcript } from './Transcript.js';
import { useDraftActions } from './use-draft.js';
import { useFocusRescue } from './use-focus-rescue.js';
import { Vitals } from './Vitals.js';

export function Workspace({ view }: { view: ReviewView }): ReactElement {
  const { user } = useSession();
  const actions = useDraftActions(view);
  const isAmending = view.pendingChanges !== undefined;
  const announce = useAnnounce();
  const [selection, setSelection] = useState<Selection>();
  const [correcting, setCorrecting] = useState<ReviewFact>();
  const [failure, setFailure] = useState<Error>();
  // Typing outlives a reload, and a sign-in that ran out.
  const [unsaved, setUnsaved] = useRemembered<Unsaved>(
    unsavedNoteKey(user, `${view.taskId}${isAmending ? '/amendment' : ''}`),
    {},
  );
  const workspace = useFocusRescue();

  function select(chosen: Selection): void {
    setSelection(chosen);
    const quotes = new Set(chosen.evidence.map(({ quote }) => quote));
    announce(quotes.size > 0 ? `The patient said: ${[...quotes].join('; ')}` : 'This is not from the patient’s words.');
  }

  function quickEdit(edit: DraftEdit, done: string): void {
    setFailure(undefined);
    actions.edit(edit).then(() => announce(done), setFailure);
  }

  const dismiss = (
    <button className="button small" onClick={() => setFailure(undefined)}>
      Dismiss
    </button>
  );
  const failed = failure && (
    <div className="review-failure">
      <Callout tone="error" action={dismiss}>
        {failure.message}
      </Callout>
    </div>
  );
  const elsewhere = <Meanwhile onFailure={setFailure} />;
  const hasNote = view.kind === 'intake';
  return (
    <ReviewContext
      value={{
        view,
        actions,
        editable: isOpen(view) || isAmending,
        isAmending,
        selection,
        select,
        quickEdit,
        correct: setCorrecting,
      }}
    >
      <title>{`${isAmending ? 'Amend' : 'Review'} · Anteroom`}</title>
      <div ref={workspace} className="review">
        <Banner view={view}>
          <Decision unsaved={unsaved} onDiscard={() => setUnsaved({})} onFailure={setFailure} />
        </Banner>
        {hasBegun(view) ? (
          <div className="review-columns">
            <div className="stack">
              {failed}
              {elsewhere}
              <RedFlags />
              <Notices />
              <Standing />
              {!isAmending && <EhrWriteBack view={view} />}
              <Circumstances />
              {!isAmending && <ReferralCard taskId={view.taskId} />}
              {hasNote && <Checks />}
              {hasNote && <Note unsaved={unsaved} onChange={setUnsaved} />}
              <Vitals />
              {hasNote && <FactList />}
              <ModelUse />
            </div>
            <Transcript messages={view.transcript} numbered={view.notices.length > 0} selection={selection} />
          </div>
        ) : (
          <div className="page narrow">
            {failed}
            {elsewhere}
            {view.closed && <Standing />}
            <Circumstances />
            <NotBegun />
            <Vitals />
          </div>
        )}
        {correcting && <CorrectFactDialog fact={correcting} onClose={() => setCorrecting(undefined)} />}
      </div>
    </ReviewContext>
  );
}
