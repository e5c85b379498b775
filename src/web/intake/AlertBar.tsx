import { ChevronDown, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

/** The advice stays above the chat. It folds to its heading, to leave room for a keyboard, and cannot be dismissed. */
export function AlertBar({ text }: { text: string }): ReactElement {
  return (
    <details className="alert-bar" open>
      <summary>
        <TriangleAlert />
        <span>Get help now</span>
        <ChevronDown />
      </summary>
      <p>{text}</p>
    </details>
  );
}
