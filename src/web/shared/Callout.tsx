import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface Props {
  tone: keyof typeof ICONS;
  action?: ReactNode;
  children: ReactNode;
}

/** A boxed remark. Screen readers announce an error as it appears. */
export function Callout({ tone, action, children }: Props): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div className={`callout ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon />
      <div className="callout-text">{children}</div>
      {action}
    </div>
  );
}
