import type { ReactElement } from 'react';

export function Loading({ label }: { label: string }): ReactElement {
  return (
    <output className="loading">
      <span className="spinner" />
      {label}
    </output>
  );
}
