import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { DeadEnd } from '../ui/DeadEnd.js';

export function NotFound(): ReactElement {
  return (
    <DeadEnd icon={Compass} title="There is no such page">
      The address may have been mistyped.
    </DeadEnd>
  );
}
