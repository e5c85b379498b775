import type { ReactElement } from 'react';
import type { Urgency } from '../../../workflows/triage/views.js';
import { Badge, type BadgeLook } from '../ui/Badge.js';

export const URGENCY_NAMES: Record<Urgency, string> = {
  emergency: 'Emergency',
  soon: 'Soon',
  routine: 'Routine',
  'self-care': 'Self-care',
};

const TONES: Partial<Record<Urgency, BadgeLook['tone']>> = { emergency: 'danger', soon: 'warning' };

export function UrgencyBadge({ urgency }: { urgency: Urgency }): ReactElement {
  return <Badge tone={TONES[urgency]}>{URGENCY_NAMES[urgency]}</Badge>;
}
