import type { CodeSystemIndex, Entry } from '../code-systems/code-system.js';
import { without } from '../code-systems/mask.js';
import { BEST_SCORE, scoreEntries, wordsOf } from '../code-systems/text-search.js';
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

/** A member's score, run and place share one number, so that 100,000 of them sort in milliseconds. */
const RUN = 2 ** 24;
const SCORE = 2 ** 40;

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

/** Best match first. With no filter, each code system's listed codes come first, and then its own order. */
export async function rank(parts: Members[], filter?: string): Promise<Ranking> {
  const runs: Run[] = [];
  for (const members of parts) runs.push(listedRun(members, filter), ...(await chosenRun(members, filter)));
  const keys: number[] = [];
  for (const [run, { scores }] of runs.entries()) {
    for (let place = 0; place < scores.length; place++) {
      const score = scores[place];
      if (score) keys.push(score * SCORE + run * RUN + place);
    }
  }
  const ordered = filter ? Float64Array.from(keys).sort() : keys;

  async function page(offset: number, count: number): Promise<Member[]> {
    const wanted = Array.from(ordered.slice(offset, offset + count), (key) => key % SCORE);
    const found = new Map<number, Member>();
    for (const [run, { system, entriesAt }] of runs.entries()) {
      const own = wanted.filter((key) => Math.floor(key / RUN) === run);
      const entries = await entriesAt(own.map((key) => key % RUN));
      for (const [at, entry] of entries.entries()) found.set(own[at] ?? 0, { system, entry });
    }
    return wanted.flatMap((key) => found.get(key) ?? []);
  }
  return { total: keys.length, page };
}
