import { Check } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { IntakeView } from '../../workflows/intake/patient-views.js';
import { Callout } from '../shared/Callout.js';
import { EmptyState } from '../shared/EmptyState.js';
import { remember } from '../shared/tab-storage.js';
import { EmergencyCard } from './EmergencyCard.js';
import { EmergencyLine } from './EmergencyLine.js';
import { Screen } from './Screen.js';

interface Props {
  link: string;
  view: IntakeView;
  /** Why a last answer was not taken. */
  refusal?: string;
}

export function Finished({ link, view, refusal }: Props): ReactElement {
  useEffect(() => {
    // The device may be shared, so no words of the patient's stay on it.
    remember(`intake:${link}:typed`, undefined);
    remember(`intake:${link}:turn`, undefined);
    document.querySelector('h1')?.focus({ preventScroll: true });
  }, [link]);
  return (
    <Screen>
      {view.alert && <EmergencyCard text={view.alert} />}
      {refusal && <Callout tone="error">{refusal}</Callout>}
      <div className="card">
        <EmptyState icon={Check} title="You have finished" heading="h1">
          {view.message}
        </EmptyState>
      </div>
      {!view.alert && <EmergencyLine />}
    </Screen>
  );
}
