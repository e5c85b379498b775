import { Ban, Check, ClipboardCheck, Hourglass, MessageCircleMore, Send, Undo2, UserX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Stage } from '../../../workflows/worklist/views.js';
import { Badge, type BadgeLook } from './Badge.js';

const STAGES: Record<Stage, BadgeLook & { label: string }> = {
  invited: { label: 'Invited', icon: Send },
  answering: { label: 'Answering', icon: MessageCircleMore, tone: 'info' },
  stalled: { label: 'Stalled', icon: Hourglass, tone: 'warning' },
  ready: { label: 'Ready', icon: ClipboardCheck, tone: 'accent' },
  signed: { label: 'Signed', icon: Check },
  decided: { label: 'Referred', icon: Check },
  'no-show': { label: 'No-show', icon: UserX },
  rejected: { label: 'Rejected', icon: Ban },
  retracted: { label: 'Retracted', icon: Undo2 },
};

export function StageBadge({ stage }: { stage: Stage }): ReactElement {
  const { label, ...look } = STAGES[stage];
  return <Badge {...look}>{label}</Badge>;
}
