import { type Contradiction, type Finding, type Part, UNCODED } from '../schemas.js';
import { isA, loadVocabulary, NORMAL } from '../vocabulary/index.js';
import { areRelated } from './merge.js';

const MOST_CONTRADICTIONS = 50;

const partsOf = ({ mentions }: Finding): Part[] => mentions.map(({ part }) => part);
const where = ({ label, mentions: [first] }: Finding): string => `"${label}"${first ? ` in the ${first.part}` : ''}`;

/** Whether a denial, or a statement that a site is normal, leaves no room for the finding. */
function rulesOut(denial: Finding, finding: Finding): boolean {
  const { get } = loadVocabulary();
  if (finding.status === 'absent' || finding.finding === UNCODED || denial.finding === UNCODED) return false;
  const entry = get(finding.finding);
  const isNormal = denial.finding === NORMAL && denial.site !== undefined;
  const excluded = isNormal
    ? (get(denial.site?.id ?? '').normalExcludes ?? [])
    : denial.status === 'absent'
      ? [denial.finding]
      : [];
  if (!excluded.some((id) => isA(entry, id))) return false;
  // "The lungs are clear" beside a finding in the same part means the rest of the lungs.
  if (isNormal && partsOf(finding).some((part) => partsOf(denial).includes(part))) return false;
  if (
    denial.change === 'removed' ||
    (denial.change !== undefined && denial.change !== 'resolved' && denial.change !== finding.change)
  )
    return false;
  if (denial.severity && denial.severity !== finding.severity) return false;
  if (denial.side && denial.side !== 'bilateral' && denial.side !== finding.side && finding.side !== 'bilateral')
    return false;
  const site = finding.site?.id ?? entry.site ?? entry.usualSite;
  if (denial.site && !(site && isA(get(site), denial.site.id))) return false;
  const stated = finding.modifiers.map(({ id }) => id);
  return denial.modifiers.every(({ id }) => !get(id).narrows || (id !== 'other' && stated.includes(id)));
}

/** Whether the impression puts on one side what the body has only on the other. */
function swapsSides(body: Finding, summary: Finding): boolean {
  if (!body.side || !summary.side || body.side === summary.side || body.side === 'bilateral') return false;
  if (body.status === 'absent' || summary.status === 'absent' || body.finding === NORMAL) return false;
  const isOnlyIn = (finding: Finding, part: Part): boolean =>
    finding.mentions.length > 0 && partsOf(finding).every((each) => each === part);
  return (
    isOnlyIn(body, 'findings') &&
    isOnlyIn(summary, 'impression') &&
    body.finding !== UNCODED &&
    areRelated(body.finding, summary.finding)
  );
}

export function contradictionsIn(findings: Finding[]): Contradiction[] {
  const found: Contradiction[] = [];
  for (const one of findings) {
    for (const other of findings) {
      const kind = rulesOut(one, other) ? 'status' : swapsSides(one, other) ? 'side' : undefined;
      if (!kind) continue;
      const mentions = [...one.mentions.slice(0, 1), ...other.mentions.slice(0, 1)];
      found.push({
        kind,
        message: `${where(one)} contradicts ${where(other)}.`,
        findings: [one.id, other.id],
        mentions,
      });
      if (found.length === MOST_CONTRADICTIONS) return found;
    }
  }
  return found;
}
