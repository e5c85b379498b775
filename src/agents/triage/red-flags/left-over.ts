// The clauses that the reader made nothing of, and that known wordings do not account for either.
import { contains, overlaps, type Quote, type Span } from '../../../clinical/language/index.js';
import { spanOf, type Survey } from './survey.js';
import { REMARKS } from './wordings.js';

export function leftOverIn(survey: Survey, unread: Quote[], signIds: string[]): Quote[] {
  const { tokens, placed, passage, mentionsOf } = survey;
  const piecesOf = (ids: string[]): Span[] => ids.flatMap((id) => mentionsOf(id)).flatMap(({ pieces }) => pieces);
  // "Eating" is harmless, and "not eating" is not.
  const worded = piecesOf([REMARKS.harmless, ...signIds]).filter((piece) => !survey.isDenied(piece));
  const denied = piecesOf([REMARKS.denial]).map((piece): Span => ({
    from: piece.from,
    to: passage.clauseOf(piece).to,
  }));
  // What the reader knows and passed over is past, or someone else's.
  const named = placed.named.filter(({ values }) => values.some(({ concept }) => concept.kind !== 'body-site'));
  const known = [...worded, ...denied, ...named];
  const sites = placed.named.filter((match) => !named.includes(match));

  return unread.filter((quote) => {
    const span = spanOf(tokens, quote);
    const words = passage
      .content(span, 'time', 'tense', 'onset', 'hedge')
      .map((at): Span => ({ from: at, to: at + 1 }));
    const strange = words.filter((word) => !known.some((each) => contains(each, word)));
    // One stray word is let pass where known words outnumber it, unless it names a part of the body.
    const isStray =
      strange.length === 1 && words.length > 2 && !sites.some((site) => strange.some((word) => overlaps(site, word)));
    return strange.length > 0 && !isStray;
  });
}
