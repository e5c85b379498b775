// One sentence, start to finish: clauses, then each finding's phrase, status, place and description.
import type { Concept, Mention, Passage } from '../schemas.js';
import { type Entry, NORMAL, UNCHANGED, type Vocabulary } from '../vocabulary/index.js';
import { positionOf, sideOfDevice } from './devices.js';
import type { Piece } from './lexicon.js';
import { cues, cutAt, isSeparator, type Phrase, phrasesOf } from './phrases.js';
import { type Placed, placesOf, resolve } from './places.js';
import { sizeOf } from './size.js';
import { type Verdict, verdictsOf } from './status.js';

const LONGEST_QUOTE = 600;
const MOST_MODIFIERS = 8;

type Description = Pick<Concept, 'severity' | 'size' | 'change'> & { modifiers: Entry[] };

/** A template's label is no finding when its answer is empty or names one itself: "Effusion: small left effusion". */
function dropLabel(clause: Piece[], { get }: Vocabulary): void {
  const colon = clause.findIndex(cues('colon'));
  if (colon < 0) return;
  const [label, answer] = [clause.slice(0, colon), clause.slice(colon + 1)];
  const first = answer.find(
    (piece) => (piece.finding && !piece.modifier && !piece.change) || cues('with', 'comma')(piece),
  );
  const isNormal = first?.finding === get(NORMAL);
  if (isNormal && label.some(({ finding }) => finding?.kind === 'finding' && !finding.needsSite)) {
    Object.assign(first, { finding: undefined, cue: 'denyBack' });
  } else if (answer.length === 0 || (first?.finding && !isNormal)) {
    for (const piece of label) piece.finding = undefined;
    // "Lungs and pleura: small effusion" does not place the effusion in both.
    if (label.filter(({ site }) => site).length > 1) for (const piece of label) piece.site = undefined;
  }
}

function describe({ before, after }: Phrase, finding: Entry, sentence: string): Description {
  const end = after.findIndex(cues('with', 'suggests', 'means', 'advice', 'supposing', 'deny', 'there'));
  const own = [...before, ...(end < 0 ? after : after.slice(0, end))];
  const isCurrent = (at: number): boolean => own[at - 1]?.cue !== 'formerly' || at <= before.length;
  // In "slightly larger", the degree is the change's.
  const isOfChange = (at: number): boolean => Boolean(own[at + 1]?.change) && own[at + 1]?.gap === 0;
  const modifiers = [...new Set(own.flatMap(({ modifier }, at) => (modifier && isCurrent(at) ? modifier : [])))];
  const graded = finding.graded ? modifiers.find(({ grades }) => grades)?.grades : undefined;
  const size = own.find((piece, at) => piece.cue === 'size' && isCurrent(at) && own[at + 1]?.cue !== 'near');
  return {
    modifiers: modifiers.slice(0, MOST_MODIFIERS),
    severity: own.find(({ severity }, at) => severity && isCurrent(at) && !isOfChange(at))?.severity ?? graded,
    size: size && finding.kind === 'finding' ? sizeOf(sentence.slice(size.start, size.end)) : undefined,
    change: [...before, ...after].find(({ change }) => change)?.change,
  };
}

function mentionOf({ head, before, after }: Phrase, { quote, start, part }: Passage): Mention {
  const describes = (piece: Piece): boolean => !piece.cue || piece.cue === 'size';
  const last = after.findIndex((piece) => isSeparator(piece));
  const from = (before.slice(before.findLastIndex(cues('colon', 'there')) + 1).find(describes) ?? head).start;
  const to = ((last < 0 ? after : after.slice(0, last)).findLast(describes) ?? head).end;
  const focus = { start: start + from, end: start + Math.min(to, from + LONGEST_QUOTE) };
  // Text without punctuation is one long sentence, which would be repeated for every finding in it.
  if (quote.length <= LONGEST_QUOTE) return { quote, start, end: start + quote.length, part, focus };
  return { quote: quote.slice(from, focus.end - start), ...focus, part, focus };
}

function conceptOf(
  phrase: Phrase,
  placed: Placed,
  verdict: Verdict,
  sentence: Passage,
  vocabulary: Vocabulary,
): Concept[] {
  let { finding, site, side } = placed;
  let { status } = verdict;
  const { modifiers, severity, size, change } = describe(phrase, finding, sentence.quote);
  const isAppearance = finding.id === NORMAL || finding.id === UNCHANGED;
  if (!status || (isAppearance && status !== 'present')) return [];
  if (finding.id === NORMAL && site?.normalDenies) {
    [finding, status, site, side] = [vocabulary.get(site.normalDenies), 'absent', undefined, undefined];
  }
  if (status === 'present' && modifiers.some(({ id }) => id === 'borderline')) status = 'uncertain';
  const kept = isAppearance
    ? modifiers.filter(({ id }) => id === 'other')
    : finding.kind === 'finding'
      ? modifiers
      : [];
  const mention = mentionOf(phrase, sentence);
  const hasPosition = finding.kind === 'device' && status !== 'absent';
  return [
    {
      text: sentence.quote.slice(mention.focus.start - sentence.start, mention.focus.end - sentence.start),
      status,
      side,
      severity: isAppearance || finding.kind !== 'finding' ? undefined : severity,
      size,
      change: finding.id === UNCHANGED ? undefined : (verdict.ended ?? change),
      position: hasPosition
        ? positionOf(finding, [phrase.before, phrase.after], sentence.quote, vocabulary)
        : undefined,
      mention,
      terms: [finding.id, ...(site ? [site.id] : []), ...kept.map(({ id }) => id)],
    },
  ];
}

export function readSentence(pieces: Piece[], sentence: Passage, vocabulary: Vocabulary): Concept[] {
  return cutAt(pieces, cues('restart')).flatMap((clause) => {
    dropLabel(clause, vocabulary);
    const phrases = phrasesOf(clause, vocabulary);
    const [verdicts, places] = [verdictsOf(clause, phrases), placesOf(phrases)];
    return phrases.flatMap((phrase, at) => {
      const { finding } = phrase;
      const stated = places[at]?.length ? places[at] : [{ sites: [] }];
      const placed =
        finding.kind === 'finding'
          ? stated.flatMap((place) => resolve(finding, place, vocabulary) ?? [])
          : [{ finding, side: finding.kind === 'device' ? sideOfDevice(phrase) : undefined }];
      return placed.flatMap((each) => conceptOf(phrase, each, verdicts[at] ?? {}, sentence, vocabulary));
    });
  });
}
