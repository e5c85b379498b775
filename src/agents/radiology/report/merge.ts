// A finding that the body and the impression both state is one finding.
import { type Contradiction, type Position, UNCODED } from '../schemas.js';
import { isA, loadVocabulary } from '../vocabulary/index.js';
import type { Statement } from './finding.js';

export interface Merged extends Statement {
  /** Where its mentions disagree. */
  disputes: Omit<Contradiction, 'findings'>[];
}

/** Whether one of the two is the other, or a narrower one. Something unstated fits anything. */
export function areRelated(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined || a === b) return true;
  const { get } = loadVocabulary();
  return a !== UNCODED && b !== UNCODED && (isA(get(a), b) || isA(get(b), a));
}

function narrower<Id extends string | undefined>(a: Id, b: Id): Id {
  return a === undefined || (b !== undefined && a !== b && isA(loadVocabulary().get(b), a)) ? b : a;
}

const limitsOf = ({ roles, change, severity }: Statement): string =>
  [roles.primary, roles.site, change === 'new', severity, ...roles.modifiers].join();

/** Whether only one is acute, say, and only the other is old. */
function areOpposed({ roles: a }: Statement, { roles: b }: Statement): boolean {
  const opposes = (own: string[], others: string[]): boolean =>
    own.some(
      (id) =>
        !others.includes(id) &&
        loadVocabulary()
          .get(id)
          .opposes?.some((other) => others.includes(other) && !own.includes(other)),
    );
  return opposes(a.modifiers, b.modifiers) || opposes(b.modifiers, a.modifiers);
}

function isSame(known: Merged, next: Statement): boolean {
  if (!areRelated(known.roles.primary, next.roles.primary) || !areRelated(known.roles.site, next.roles.site))
    return false;
  if (known.roles.primary === UNCODED && known.text.toLowerCase() !== next.text.toLowerCase()) return false;
  if (known.status === 'absent' || next.status === 'absent') {
    return known.status === next.status && known.side === next.side && limitsOf(known) === limitsOf(next);
  }
  if (known.section !== next.section) return false;
  // A pneumothorax that may be under tension is not a tension pneumothorax.
  if (known.status !== next.status && known.roles.primary !== next.roles.primary) return false;
  const isSummary = known.mentions[0]?.part !== next.mentions[0]?.part;
  const isWithin = isSummary && known.side === 'bilateral';
  if (known.side && next.side && known.side !== next.side && !isWithin) return false;
  if (next.roles.modifiers.includes('other') && !isSummary) return false;
  if (known.size && next.size && known.size.millimetres.join() !== next.size.millimetres.join()) return false;
  const needsSite = known.roles.primary !== UNCODED && loadVocabulary().get(known.roles.primary).needsSite;
  return !(needsSite && known.roles.site !== next.roles.site) && !areOpposed(known, next);
}

function joinPositions(a: Position | undefined, b: Position | undefined): Position | undefined {
  if (!a || !b) return a ?? b;
  return b.placement === 'malpositioned' && a.placement !== 'malpositioned' ? { ...a, ...b } : { ...b, ...a };
}

function absorb(known: Merged, next: Statement): void {
  const [first, second] = [known.mentions[0], next.mentions[0]];
  const isSummary = first?.part !== second?.part;
  for (const kind of ['severity', 'change'] as const) {
    const [was, is] = [known[kind], next[kind]];
    if (
      first &&
      second &&
      isSummary &&
      was &&
      is &&
      was !== is &&
      known.side === (next.side ?? known.side) &&
      ![was, is].includes('new')
    ) {
      known.disputes.push({
        kind,
        message: `is ${was} in the ${first.part} and ${is} in the ${second.part}`,
        mentions: [first, second],
      });
    }
  }
  // The impression is the radiologist's last word on how sure they are.
  if (isSummary || next.status === 'present') known.status = next.status;
  known.roles = {
    primary: narrower(known.roles.primary, next.roles.primary),
    site: narrower(known.roles.site, next.roles.site),
    modifiers: [
      ...new Set([
        ...known.roles.modifiers,
        ...next.roles.modifiers.filter((id) => !known.severity || !loadVocabulary().get(id).grades),
      ]),
    ],
  };
  known.side ??= next.side;
  known.severity ??= next.severity;
  known.size ??= next.size;
  known.change ??= next.change;
  known.position = joinPositions(known.position, next.position);
  if (second && known.mentions.at(-1)?.start !== second.start) known.mentions.push(second);
}

export function merge(statements: Statement[]): Merged[] {
  const merged: Merged[] = [];
  for (const statement of statements) {
    const oneSided =
      statement.side === 'bilateral'
        ? merged.filter(
            (known) => known.side && known.side !== 'bilateral' && isSame(known, { ...statement, side: undefined }),
          )
        : [];
    // "Bilateral effusions" sums up a left one and a right one.
    const sumsUp = new Set(oneSided.map(({ side }) => side)).size === 2;
    const same = sumsUp ? oneSided : merged.filter((known) => isSame(known, statement)).slice(0, 1);
    for (const known of same) absorb(known, statement);
    if (same.length === 0) merged.push({ ...statement, mentions: [...statement.mentions], disputes: [] });
  }
  return merged;
}
