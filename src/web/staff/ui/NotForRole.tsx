import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';
import { DeadEnd } from './DeadEnd.js';

export function NotForRole({ children }: { children: string }): ReactElement {
  return (
    <DeadEnd icon={LockKeyhole} title="This page is not for your role">
      {children}
    </DeadEnd>
  );
}
