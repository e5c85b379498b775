import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  /** `h1` where this is all that the page has to say. */
  heading?: 'h1' | 'h2';
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, heading: Heading = 'h2', action, children }: Props): ReactElement {
  return (
    <div className="empty-state">
      <span className="empty-state-icon">
        <Icon />
      </span>
      <Heading tabIndex={-1}>{title}</Heading>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}
