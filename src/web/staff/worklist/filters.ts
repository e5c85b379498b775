import type { Me } from '../../../platform/auth/index.js';
import type { WorklistItem } from '../../../workflows/worklist/views.js';
import { fold } from '../format.js';
import { isOpen } from './use-worklist.js';

type Test = (item: WorklistItem, user: Me) => boolean;

export const VIEWS = {
  All: () => true,
  Ready: ({ stage }) => stage === 'ready',
  Stalled: ({ stage }) => stage === 'stalled',
  Answering: ({ stage }) => stage === 'answering',
  Invited: ({ stage }) => stage === 'invited',
  Closed: (item) => !isOpen(item),
  Mine: (item, user) => isOpen(item) && item.owner?.reference === user.reference,
} satisfies Record<string, Test>;

export interface Filters {
  text: string;
  view: keyof typeof VIEWS;
  /** A department's id, `UNROUTED`, or empty for all. */
  department: string;
}

export const NO_FILTERS: Filters = { text: '', view: 'All', department: '' };
export const UNROUTED = '(none)';

/** Where the patient is headed, unless the referral was rejected or withdrawn. */
export function referralOf({ referral }: WorklistItem): WorklistItem['referral'] {
  return referral && ['rejected', 'withdrawn'].includes(referral.status) ? undefined : referral;
}

export function passes(item: WorklistItem, { text, view, department }: Filters, user: Me): boolean {
  const searched = fold(`${item.patient.name} ${item.patient.recordNumber ?? ''}`);
  return (
    (VIEWS[view] as Test)(item, user) &&
    (!department || (referralOf(item)?.department.id ?? UNROUTED) === department) &&
    fold(text)
      .split(/\s+/)
      .every((word) => searched.includes(word))
  );
}

/** What makes an open Task go before the routine ones. */
export function urgencyOf(item: WorklistItem): 'emergency' | 'urgent' | undefined {
  const urgency = referralOf(item)?.urgency;
  if (!isOpen(item)) return undefined;
  if (item.priority === 'stat' || urgency === 'emergency') return 'emergency';
  return item.priority !== 'routine' || urgency === 'soon' ? 'urgent' : undefined;
}

export interface Group {
  title: string;
  isAlarm: boolean;
  items: WorklistItem[];
}

/** A Task goes into the first that takes it. */
const GROUPS: [string, (item: WorklistItem) => unknown][] = [
  ['Red flags', ({ alarm }) => alarm],
  ['Urgent', urgencyOf],
  ['Ready for review', VIEWS.Ready],
  ['Stalled', VIEWS.Stalled],
  ['With the patient', isOpen],
  ['Closed in the last day', VIEWS.Closed],
];

/** Each group keeps the server's order, which is by clinical rank. */
export function groupsOf(items: WorklistItem[]): Group[] {
  const positions = items.map((item) => GROUPS.findIndex(([, takes]) => takes(item)));
  return GROUPS.map(([title], position) => ({
    title,
    isAlarm: position === 0,
    items: items.filter((_, at) => positions[at] === position),
  })).filter((group) => group.items.length > 0);
}
