import type { ReactElement } from 'react';
import { useWording } from './wording.js';

/** Each language is named in itself, so that someone who cannot read the page still finds theirs. */
export function LanguageSwitch({ onChoose }: { onChoose: (language: string) => void }): ReactElement {
  const { language, languages, say } = useWording();
  return (
    <fieldset className="languages" aria-label={say('language')}>
      {languages.map(({ code, name }) => (
        <button key={code} type="button" lang={code} aria-pressed={code === language} onClick={() => onChoose(code)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
