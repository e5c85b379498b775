import type { ReactElement } from 'react';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** The information-accumulation curve: the share of the facts that was out after each question. */
export function Curve({ shares }: { shares: number[] }): ReactElement {
  const points = [0, ...shares].map((share, at) => `${(100 * at) / shares.length},${100 - 100 * share}`).join(' ');
  return (
    <figure className="training-curve">
      <div className="training-scale" aria-hidden>
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path d="M0 0H100M0 50H100M0 100H100" />
        <polygon points={`${points} 100,100`} />
        <polyline points={points} />
      </svg>
      <figcaption>
        Share of the facts found, from your first question to your last ({shares.length})
        <span className="visually-hidden">: {shares.map(percent).join(', ')}</span>
      </figcaption>
    </figure>
  );
}
