import type { ReactElement } from 'react';
import type { IntakeView } from '../../workflows/intake/patient-views.js';

export function NotedList({ noted }: Pick<IntakeView, 'noted'>): ReactElement {
  if (noted.length === 0) return <p className="muted">Nothing yet. What you tell us will be listed here.</p>;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <div className="noted" tabIndex={0}>
      <dl>
        {noted.map(({ label, text }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">Is something wrong? Say so in the chat.</p>
    </div>
  );
}
