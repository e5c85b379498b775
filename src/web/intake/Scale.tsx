import type { ReactElement } from 'react';

interface Props {
  scores: string[];
  onChoose: (score: string) => void;
}

export function Scale({ scores, onChoose }: Props): ReactElement {
  return (
    <fieldset className="scale">
      <legend className="visually-hidden">From 0, nothing at all, to 10, the worst you can imagine</legend>
      <div className="scale-scores">
        {scores.map((score) => (
          <button key={score} className="button choice" onClick={(event) => event.detail < 2 && onChoose(score)}>
            {score}
          </button>
        ))}
      </div>
      <p className="scale-anchors" aria-hidden>
        <span>
          <strong>0</strong> Nothing at all
        </span>
        <span>
          <strong>10</strong> Worst imaginable
        </span>
      </p>
    </fieldset>
  );
}
