import type { CodeSystemIndex, Entry } from '../code-systems/code-system.js';
import { without } from '../code-systems/mask.js';
import { BEST_SCORE, scoreEntries, SCORES, wordsOf } from '../code-systems/text-search.js';
import { listedMask, type Members } from './members.js';

export interface Member {
  system: CodeSystemIndex;
  entry: Entry;
}

/** A value set's members that match a filter, in order. Only those of the page that is asked for are ever read. */
export interface Ranking {
  total: number;
  page(offset: number, count: number): Promise<Member[]>;
}

/** Members that are numbered from 0: a part's listed codes, or its code system's positions. */
interface Run {
  system: CodeSystemIndex;
  /** 0 for what is no member or no match. */
  scores: Uint8Array | Uint16Array;
  entriesAt(this: void, places: number[]): Promise<Entry[]>;
}

function listedRun({ system, listed }: Members, filter: string | undefined): Run {
  const entries = [...listed.values()];
  const scores = filter ? scoreEntries(entries, wordsOf(filter)) : new Uint8Array(entries.length).fill(1);
  const named = entries.findIndex(({ code }) => code === filter);
  if (named >= 0) scores[named] = BEST_SCORE;
  return { system, scores, entriesAt: async (places) => places.flatMap((place) => entries[place] ?? []) };
}

async function chosenRun(members: Members, filter: string | undefined): Promise<Run[]> {
  const { system, chosen } = members;
  if (!chosen) return [];
  const unlisted = without(chosen, listedMask(members));
  const entriesAt = (positions: number[]): Promise<Entry[]> => system.entriesAt(positions);
  if (!filter) return [{ system, scores: unlisted, entriesAt }];
  const scores = await system.search(wordsOf(filter));
  const [named] = await system.positionsOf([filter]);
  if (named !== undefined) scores[named] = BEST_SCORE;
  for (let position = 0; position < scores.length; position++) if (!unlisted[position]) scores[position] = 0;
  return [{ system, scores, entriesAt }];
}

/** Gives each member of a run the next rank of its score, and returns those that fall on the page. */
function slotsOnPage(
  scores: Run['scores'],
  nextRanks: Int32Array,
  offset: number,
  count: number,
): { place: number; slot: number }[] {
  const slots = [];
  for (let place = 0; place < scores.length; place++) {
    const score = scores[place];
    if (!score) continue;
    const slot = (nextRanks[score] ?? 0) - offset;
    nextRanks[score] = offset + slot + 1;
    if (slot >= 0 && slot < count) slots.push({ place, slot });
  }
  return slots;
}

/** Best match first. With no filter, each code system's listed codes come first, and then its own order. */
export async function rank(parts: Members[], filter?: string): Promise<Ranking> {
  const runs: Run[] = [];
  for (const members of parts) runs.push(listedRun(members, filter), ...(await chosenRun(members, filter)));
  // Scores are small numbers, so counting them gives each member's rank with no sorting.
  const counts = new Int32Array(SCORES);
  for (const { scores } of runs) {
    for (let place = 0; place < scores.length; place++) {
      const score = scores[place];
      if (score) counts[score] = (counts[score] ?? 0) + 1;
    }
  }
  let total = 0;
  const firstRanks = counts.map((count) => (total += count) - count);

  async function page(offset: number, count: number): Promise<Member[]> {
    const nextRanks = firstRanks.slice();
    const members: Member[] = [];
    for (const { system, scores, entriesAt } of runs) {
      const slots = slotsOnPage(scores, nextRanks, offset, count);
      const entries = await entriesAt(slots.map(({ place }) => place));
      for (const [at, entry] of entries.entries()) members[slots[at]?.slot ?? 0] = { system, entry };
    }
    return members;
  }
  return { total, page };
}
