import { type ChangeEvent, type ReactElement, useId } from 'react';
import type { DateParts } from './birth-date.js';

const MONTHS = Array.from({ length: 12 }, (_, month) => new Date(2000, month).toLocaleString('en', { month: 'long' }));

interface Props {
  value: DateParts;
  onChange: (value: DateParts) => void;
  problem?: string;
  /** It is the user's own date, so the browser may fill it in. */
  own?: boolean;
}

/** The month is chosen by name, so it cannot be swapped with the day. */
export function BirthDateFields({ value, onChange, problem, own }: Props): ReactElement {
  const id = useId();
  const fieldFor = (part: keyof DateParts): object => ({
    id: `${id}-${part}`,
    value: value[part],
    autoComplete: own ? `bday-${part}` : 'off',
    'aria-invalid': Boolean(problem),
    onChange: (event: ChangeEvent<HTMLInputElement>) => onChange({ ...value, [part]: event.target.value }),
  });
  return (
    <fieldset className="birth-date" aria-describedby={problem && `${id}-problem`}>
      <legend>Date of birth</legend>
      <div className="birth-date-parts">
        <label htmlFor={`${id}-day`}>Day</label>
        <input inputMode="numeric" maxLength={2} {...fieldFor('day')} />
        <label htmlFor={`${id}-month`}>Month</label>
        <select {...fieldFor('month')}>
          <option value="">Choose</option>
          {MONTHS.map((name, index) => (
            <option key={name} value={index + 1}>
              {name}
            </option>
          ))}
        </select>
        <label htmlFor={`${id}-year`}>Year</label>
        <input inputMode="numeric" maxLength={4} {...fieldFor('year')} />
      </div>
      {problem && (
        <p id={`${id}-problem`} className="field-problem" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
