import { type ReactElement, useState } from 'react';
import { NO_DATE, readBirthDate } from '../shared/birth-date.js';
import { BirthDateFields } from '../shared/BirthDateFields.js';
import { Callout } from '../shared/Callout.js';
import { hasStatus, request } from '../shared/request.js';
import { DeadLink } from './DeadLink.js';

interface Props {
  link: string;
  onOpened: (token: string) => void;
}

export function BirthDateGate({ link, onOpened }: Props): ReactElement {
  const [parts, setParts] = useState(NO_DATE);
  const [problem, setProblem] = useState<string>();
  const [refusal, setRefusal] = useState<Error>();
  const [checking, setChecking] = useState(false);

  function open(): void {
    const reading = readBirthDate(parts);
    setProblem(reading.problem);
    if (!reading.date || checking) return;
    setRefusal(undefined);
    setChecking(true);
    request<{ token: string }>('api/intake/open', { body: { link, birthDate: reading.date } })
      .then(({ token }) => onOpened(token), setRefusal)
      .finally(() => setChecking(false));
  }

  if (refusal && hasStatus(refusal, 404, 410, 429)) return <DeadLink reason={refusal.message} />;
  return (
    <form
      className="card gate"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        open();
      }}
    >
      <div>
        <h1>Before your visit</h1>
        <p className="muted">
          Tell your care team what is going on, in your own words. To keep your answers private, first confirm your date
          of birth.
        </p>
      </div>
      <BirthDateFields own value={parts} onChange={setParts} problem={problem} />
      {refusal && <Callout tone="error">{refusal.message}</Callout>}
      <button className="button primary" aria-disabled={checking}>
        {checking ? 'Checking…' : 'Continue'}
      </button>
    </form>
  );
}
