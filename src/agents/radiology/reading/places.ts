// Where each finding is: its side and its site, stated or shared with a neighbour.
import type { Side } from '../schemas.js';
import { type Entry, isA, type Vocabulary } from '../vocabulary/index.js';
import type { Piece } from './lexicon.js';
import { cues, cutAt, isListing, isSeparator, type Phrase } from './phrases.js';

export interface Place {
  side?: Side;
  sites: Entry[];
}

export interface Placed {
  finding: Entry;
  side?: Side;
  site?: Entry;
}

export function joinSides(sides: (Side | undefined)[]): Side | undefined {
  return sides.reduce((all, side) => (all && side && all !== side ? 'bilateral' : (all ?? side)), undefined);
}

function placeIn(run: Piece[], finding: Entry): Place {
  const near = run.findIndex(cues('near'));
  const [own, landmark] = near < 0 ? [run, []] : [run.slice(0, near), run.slice(near)];
  const home = finding.site ?? finding.usualSite;
  // A nodule over a rib is not in the rib, though it is on that side.
  const sites = run.flatMap((piece, at) => {
    const isLandmark = near >= 0 && at > near && home !== undefined;
    return piece.site && (!isLandmark || isA(piece.site, home)) ? piece.site : [];
  });
  const side = own.find((piece) => piece.side)?.side ?? landmark.find((piece) => piece.side)?.side;
  const isPair = own.some(({ site, plural }) => plural && site?.pair);
  return { side: side ?? (isPair ? 'bilateral' : undefined), sites };
}

/** The places in a list such as "right middle and lower lobes" or "right and left bases". */
function placesIn(pieces: Piece[], finding: Entry): Place[] {
  const places: Place[] = [];
  for (const run of cutAt(pieces, isListing)) {
    const [place, last] = [placeIn(run, finding), places.at(-1)];
    if (!place.side && place.sites.length === 0) continue;
    if (last && (last.sites.length === 0 || place.sites.length === 0)) {
      const isStated = run.some(({ side }) => side);
      last.side = isStated ? joinSides([last.side, place.side]) : (last.side ?? place.side);
      last.sites.push(...place.sites);
    } else places.push({ ...place, side: run.some(({ side }) => side) ? place.side : (last?.side ?? place.side) });
  }
  return places;
}

function statedPlaces({ before, after, finding }: Phrase): Place[] {
  const end = after.findIndex((piece) => isSeparator(piece) && !isListing(piece));
  const leading = placesIn(before, finding);
  const trailing = placesIn(end < 0 ? after : after.slice(0, end), finding);
  const [only] = leading;
  if (!only || leading.length > 1) return only ? leading : trailing;
  if (trailing.length === 0) return leading;
  // "Bilateral opacities, worst at the right base" is still bilateral.
  if (only.side)
    return [
      {
        side: only.side,
        sites: [
          ...only.sites,
          ...(only.side === trailing[0]?.side || !trailing[0]?.side ? (trailing[0]?.sites ?? []) : []),
        ],
      },
    ];
  return trailing.map(({ side, sites }) => ({ side, sites: [...only.sites, ...sites] }));
}

const ALTERNATIVE = new Set(['or', 'slash', 'either']);
const CAUSE = new Set(['suggests', 'means', 'doubt']);

/** Whether `taker`, which names no place, is where its neighbour is. `second` is the later of the two. */
function shares(taker: Phrase, giver: Phrase, second: Phrase): boolean {
  const { link = '', before } = second;
  if (taker.finding.kind !== 'finding' || giver.finding.kind !== 'finding') return false;
  const isBare = !before.some(
    (piece) => piece.severity ?? piece.modifier ?? piece.change ?? cues('indefinite', 'definite')(piece),
  );
  if (taker.finding.needsSite || taker.finding.id === 'calcification') return link !== 'there' && link !== 'deny';
  if (link === '') return before.every(({ modifier, cue }) => modifier ?? cue === 'verb');
  if (ALTERNATIVE.has(link)) return true;
  if (taker !== second) return link === 'and' && isBare;
  return CAUSE.has(link) || before.some(cues('beside')) || (link === 'and' && isBare);
}

function borrow(places: Place[], { finding }: Phrase): Place[] {
  const home = finding.site ?? finding.usualSite;
  if (finding.side === 'stated')
    return places.map(({ sites }) => ({ sites: sites.filter((site) => isA(site, 'bone')) }));
  return places.map(({ side, sites }) => ({
    side,
    sites: finding.site ? sites.filter((site) => isA(site, home)) : sites,
  }));
}

export function placesOf(phrases: Phrase[]): Place[][] {
  const places = phrases.map(statedPlaces);
  const isVague = (at: number): boolean =>
    (places[at] ?? []).every(
      ({ side, sites }) =>
        !side &&
        sites.every(({ within }) => within?.length === 0) &&
        !(phrases[at]?.finding.needsSite && sites.length > 0),
    );
  for (const [at, phrase] of phrases.entries()) {
    const previous = phrases[at - 1];
    if (previous && isVague(at) && !isVague(at - 1) && shares(phrase, previous, phrase)) {
      places[at] = borrow(places[at - 1] ?? [], phrase);
    }
  }
  for (let at = phrases.length - 2; at >= 0; at--) {
    const [phrase, next] = [phrases[at] as Phrase, phrases[at + 1] as Phrase];
    // In "atelectasis or scarring at the base" the place is of both. In "scarring or basal atelectasis" it is not.
    const isOfBoth =
      phrase.finding.needsSite ||
      phrase.finding.id === 'calcification' ||
      !next.before.some((piece) => piece.side ?? piece.site);
    if (places[at]?.length === 0 && isOfBoth && shares(phrase, next, next))
      places[at] = borrow(places[at + 1] ?? [], phrase);
  }
  return places;
}

/** The finding that the words make at a place, with the most exact site that it can have. */
export function resolve(general: Entry, { side, sites }: Place, { compose }: Vocabulary): Placed | undefined {
  const exactFirst = sites.toSorted((a, b) => b.lineage.length - a.lineage.length);
  const named = exactFirst.length > 0 || !general.usualSite ? exactFirst : [];
  const finding = named.map((site) => compose(general, site)).find(Boolean) ?? general;
  const fitting = exactFirst.filter((site) => !finding.site || isA(site, finding.site));
  const composing = (site: Entry): boolean =>
    finding !== general && Object.values(finding.composes ?? {}).some((ids) => ids.includes(site.id));
  const site = fitting.find((candidate) => !composing(candidate)) ?? fitting[0];
  if (finding.composesOnly || (finding.needsSite && !site)) return undefined;
  const isImplied =
    site?.id === finding.site || site?.id === 'chest' || (site && composing(site) && finding.site === 'lung');
  return {
    finding,
    side: finding.side === 'none' ? undefined : side,
    site: isImplied && !finding.needsSite ? undefined : site,
  };
}
