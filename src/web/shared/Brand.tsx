import type { ReactElement } from 'react';
import mark from './mark.svg';

export function Brand({ name = 'Anteroom' }: { name?: string }): ReactElement {
  return (
    <span className="brand">
      <img src={mark} alt="" width={28} height={28} />
      <span>{name}</span>
    </span>
  );
}
