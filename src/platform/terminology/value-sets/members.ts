import { type CodeSystemIndex, entriesOf, type Entry, versioned } from '../code-systems/code-system.js';
import { both, either, type Mask, maskOf, positionsIn, without } from '../code-systems/mask.js';

/** What a value set holds of one version of one code system. */
export interface Members {
  system: CodeSystemIndex;
  /** The codes that it names one by one, in its order and with its displays. */
  listed: ReadonlyMap<string, Entry>;
  /** The codes that a rule chooses. A listed code may be here too. */
  chosen?: Mask;
  /** A rule ran over a fragment, so the value set may have members that are unknown here. */
  open: boolean;
}

export function holds({ listed, chosen }: Members, { code, position }: Entry): boolean {
  return listed.has(code) || (position !== undefined && chosen?.[position] === 1);
}

function listedMask({ system, listed }: Members): Mask {
  return maskOf(
    system.size,
    [...listed.values()].flatMap(({ position }) => position ?? []),
  );
}

const listedWhere = ({ listed }: Members, test: (entry: Entry) => boolean): [string, Entry][] =>
  [...listed].filter(([, entry]) => test(entry));

/** One Members for each version of each code system, in the order of first mention. */
export function union(parts: Members[]): Members[] {
  const merged = new Map<string, Members & { listed: Map<string, Entry> }>();
  for (const { system, listed, chosen, open } of parts) {
    const all = merged.get(versioned(system)) ?? { system, listed: new Map<string, Entry>(), open };
    for (const [code, entry] of listed) if (!all.listed.has(code)) all.listed.set(code, entry);
    all.chosen = all.chosen && chosen ? either(all.chosen, chosen) : (all.chosen ?? chosen);
    all.open ||= open;
    merged.set(versioned(system), all);
  }
  return [...merged.values()];
}

/** What `others` hold of this code system. Those of another version are carried over by their codes. */
async function counterpart(system: CodeSystemIndex, others: Members[]): Promise<Members | undefined> {
  const parts: Members[] = [];
  for (const other of others.filter((one) => one.system.url === system.url)) {
    if (other.system.version === system.version) {
      parts.push(other);
      continue;
    }
    const chosen = other.chosen ? await other.system.codesAt(positionsIn(other.chosen)) : [];
    const codes = [...other.listed.keys(), ...chosen];
    const entries = (await entriesOf(system, codes)).filter((entry) => entry !== undefined);
    parts.push({ system, listed: new Map(entries.map((entry) => [entry.code, entry])), open: other.open });
  }
  return union(parts)[0];
}

export async function intersect(parts: Members[], others: Members[]): Promise<Members[]> {
  const shared: Members[] = [];
  for (const a of parts) {
    const b = await counterpart(a.system, others);
    if (!b) continue;
    const listed = new Map([...listedWhere(a, (one) => holds(b, one)), ...listedWhere(b, (one) => holds(a, one))]);
    const chosen = a.chosen && b.chosen && both(a.chosen, b.chosen);
    shared.push({ system: a.system, listed, chosen, open: a.open || b.open });
  }
  return shared;
}

export async function subtract(parts: Members[], others: Members[]): Promise<Members[]> {
  const left: Members[] = [];
  for (const a of parts) {
    const b = await counterpart(a.system, others);
    if (!b) {
      left.push(a);
      continue;
    }
    // Where an exclusion ran over a fragment, a code outside that fragment may well be excluded.
    const listed = new Map(listedWhere(a, (one) => !holds(b, one) && !(b.open && one.position === undefined)));
    const removed = b.chosen ? either(b.chosen, listedMask(b)) : listedMask(b);
    left.push({ ...a, listed, chosen: a.chosen && without(a.chosen, removed), open: a.open || b.open });
  }
  return left;
}

/** Leaves out the concepts that are inactive, or those that cannot be selected. */
export function omit(members: Members, flag: 'inactive' | 'abstract'): Members {
  const listed = new Map(listedWhere(members, (entry) => !entry[flag]));
  return { ...members, listed, chosen: members.chosen && without(members.chosen, members.system[flag]) };
}

export async function findMember(members: Members, code: string): Promise<Entry | undefined> {
  const listed = members.listed.get(code);
  if (listed) return listed;
  // The code system may spell the code in another case.
  const [entry] = await entriesOf(members.system, [code]);
  return entry && holds(members, entry) ? (members.listed.get(entry.code) ?? entry) : undefined;
}
