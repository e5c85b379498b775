import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface BadgeLook {
  tone?: 'accent' | 'info' | 'warning' | 'danger';
  icon?: LucideIcon;
}

export function Badge({ tone, icon: Icon, children }: BadgeLook & { children: ReactNode }): ReactElement {
  return (
    <span className={clsx('badge', tone)}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
