import { Ban, Check, ClipboardCheck, MessageCircleMore, Send, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Stage } from '../../../workflows/intake/views.js';
import { Badge, type BadgeLook } from './Badge.js';

const STAGES: Record<Stage, BadgeLook & { label: string }> = {
  invited: { label: 'Invited', icon: Send },
  answering: { label: 'Answering', icon: MessageCircleMore, tone: 'info' },
  ready: { label: 'Ready', icon: ClipboardCheck, tone: 'accent' },
  signed: { label: 'Signed', icon: Check },
  rejected: { label: 'Rejected', icon: Ban },
  retracted: { label: 'Retracted', icon: Undo2 },
};

export function StageBadge({ stage }: { stage: Stage }): ReactElement {
  const { label, ...look } = STAGES[stage];
  return <Badge {...look}>{label}</Badge>;
}
