import type { ReactElement } from 'react';
import type { IntakeView, Respondent } from '../../workflows/intake/patient-views.js';

interface Props {
  view: IntakeView;
  onChoose: (respondent: Respondent) => void;
}

export function Respondents({ view, onChoose }: Props): ReactElement {
  return (
    <div className="respondents">
      {view.respondents.map(({ code, label }) => (
        <button
          key={code}
          className="button choice"
          aria-pressed={view.respondent && code === view.respondent}
          onClick={(event) => event.detail < 2 && onChoose(code)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
