import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { useReport } from './context.js';

interface Props {
  findings: string[];
  /** Which half of the page it stands in. It leads to the other. */
  from?: 'text' | 'findings';
  className?: string;
  children: ReactNode;
}

/** A link, since a button cannot wrap with the text around it. */
export function FindingLink({ findings, from = 'findings', className = 'cite', children }: Props): ReactElement {
  const { selection, select } = useReport();
  function choose(event: MouseEvent): void {
    event.preventDefault();
    select({ findings, from });
  }
  const isChosen = findings.some((id) => selection?.findings.includes(id));
  const target = from === 'text' ? 'report-sections' : 'report-text';
  return (
    <a
      className={className}
      href={`${location.pathname}#${target}`}
      aria-current={isChosen || undefined}
      onClick={choose}
    >
      {children}
    </a>
  );
}
