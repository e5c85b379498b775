import type { Priority, ReferralLine, Stage, WorklistItem } from './views.js';

const OPEN_STAGES: Stage[] = ['ready', 'stalled', 'answering', 'invited'];

const PRIORITY_RANK: Record<Priority, number> = { stat: 1, asap: 2, urgent: 3, routine: 4 };
const URGENCY_RANK: Record<ReferralLine['urgency'], number> = { emergency: 1, soon: 3, routine: 4, 'self-care': 5 };
const [ALARM, CLOSED] = [0, 6];

/** An open alarm, then the more urgent of the Task's priority and its referral's urgency. */
function rankOf({ alarm, stage, priority, referral }: WorklistItem): number {
  if (alarm) return ALARM;
  if (!OPEN_STAGES.includes(stage)) return CLOSED;
  if (!referral || ['rejected', 'withdrawn'].includes(referral.status)) return PRIORITY_RANK[priority];
  // Routine is where every Task begins, so it does not outrank self-care.
  return Math.min(URGENCY_RANK[referral.urgency], priority === 'routine' ? CLOSED : PRIORITY_RANK[priority]);
}

/** Equals go by how ready they are, then by how long they have waited. Closed ones go newest first. */
export function byClinicalRank(a: WorklistItem, b: WorklistItem): number {
  const rank = rankOf(a);
  if (rank !== rankOf(b)) return rank - rankOf(b);
  if (a.alarm && b.alarm) return a.alarm.raisedAt.localeCompare(b.alarm.raisedAt);
  if (rank === CLOSED) return b.updatedAt.localeCompare(a.updatedAt);
  return OPEN_STAGES.indexOf(a.stage) - OPEN_STAGES.indexOf(b.stage) || a.updatedAt.localeCompare(b.updatedAt);
}
