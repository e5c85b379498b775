import type { ReactElement, ReactNode } from 'react';
import { Brand } from '../shared/Brand.js';

/** The frame of what comes before and after the chat. */
export function Screen({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="screen">
      <header>
        <Brand />
      </header>
      <main className="stack">{children}</main>
    </div>
  );
}
