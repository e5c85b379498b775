import { type ChangeEvent, Fragment, type ReactElement, useId } from 'react';
import { type DateParts, IN_ENGLISH } from './birth-date.js';
import type { Say } from './labels.js';

const LENGTHS = { day: 2, year: 4 };

interface Props {
  value: DateParts;
  onChange: (value: DateParts) => void;
  problem?: string;
  /** It is the user's own date, so the browser may fill it in. */
  own?: boolean;
  language?: string;
  say?: Say;
}

/** The year comes first where the language writes it first. */
function partsIn(language: string): (keyof DateParts)[] {
  const [first] = new Intl.DateTimeFormat(language).formatToParts();
  return first?.type === 'year' ? ['year', 'month', 'day'] : ['day', 'month', 'year'];
}

/** The month is chosen by name, so it cannot be swapped with the day. */
export function BirthDateFields({
  value,
  onChange,
  problem,
  own,
  language = 'en',
  say = IN_ENGLISH,
}: Props): ReactElement {
  const id = useId();
  const parts = partsIn(language);
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleString(language, { month: parts[0] === 'year' ? 'short' : 'long' }),
  );
  const fieldFor = (part: keyof DateParts): object => ({
    id: `${id}-${part}`,
    value: value[part],
    autoComplete: own ? `bday-${part}` : 'off',
    'aria-invalid': Boolean(problem),
    onChange: (event: ChangeEvent<HTMLInputElement>) => onChange({ ...value, [part]: event.target.value }),
  });
  return (
    <fieldset className="birth-date" aria-describedby={problem && `${id}-problem`}>
      <legend>{say('birthDate')}</legend>
      <div className={`birth-date-parts ${parts[0]}-first`}>
        {parts.map((part) => (
          <Fragment key={part}>
            <label htmlFor={`${id}-${part}`}>{say(part)}</label>
            {part === 'month' ? (
              <select {...fieldFor(part)}>
                <option value="">{say('chooseMonth')}</option>
                {months.map((name, index) => (
                  <option key={name} value={index + 1}>
                    {name}
                  </option>
                ))}
              </select>
            ) : (
              <input inputMode="numeric" maxLength={LENGTHS[part]} {...fieldFor(part)} />
            )}
          </Fragment>
        ))}
      </div>
      {problem && (
        <p id={`${id}-problem`} className="field-problem" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
