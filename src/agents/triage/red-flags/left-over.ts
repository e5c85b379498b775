// The clauses that the reader made nothing of, and that known wordings do not account for either.
import { contains, type Quote, type Span } from '../../../clinical/language/index.js';
import { spanOf, type Survey } from './survey.js';
import { REMARKS } from './wordings.js';

/** In a clause of at least this many words, up to half may be strange. */
const WORDS_AROUND_STRAY = 2;

export function leftOverIn(survey: Survey, unread: Quote[], wordingIds: string[]): Quote[] {
  const { tokens, placed, passage, mentionsOf } = survey;
  const piecesOf = (id: string): Span[] => mentionsOf(id).flatMap(({ pieces }) => pieces);
  // "Eating" is harmless, and "not eating" is not.
  const affirmed = (id: string): Span[] => piecesOf(id).filter((piece) => !survey.isDenied(piece));
  const sites = placed.named.filter(({ values }) => values.every(({ concept }) => concept.kind === 'body-site'));
  // A clinician names what is wrong in words that the reader knows, and the rest is background.
  const isClinicians = affirmed(REMARKS.clinician).length > 0;
  // From a patient, "no movement in my hand" is a complaint.
  const denials = isClinicians ? piecesOf(REMARKS.denial) : [];
  const hasFoundPatient = placed.facts.length > 0;
  const known: Span[] = [
    ...[REMARKS.harmless, ...wordingIds].flatMap(affirmed),
    ...affirmed(REMARKS.normal).map((piece) => passage.clauseOf(piece)),
    ...denials.map((piece) => ({ from: piece.from, to: passage.clauseOf(piece).to })),
    // What the reader knows and passed over is past, or someone else's, provided that it found the patient at all.
    ...placed.named.filter((match) => !sites.includes(match) && (hasFoundPatient || survey.isDenied(match))),
  ];

  return unread.filter((quote) => {
    const span = spanOf(tokens, quote);
    const words = passage
      .content(span, 'time', 'tense', 'onset', 'hedge', 'scope.negation')
      .map((at): Span => ({ from: at, to: at + 1 }));
    const strange = words.filter(
      (word) => !known.some((each) => contains(each, word)) && !(isClinicians && survey.isDenied(word)),
    );
    if (strange.some((word) => placed.named.some((match) => contains(match, word)))) return true;
    const mayStray = words.length >= WORDS_AROUND_STRAY && !passage.has('scope.negation', span);
    return !isClinicians && strange.length > (mayStray ? words.length / 2 : 0);
  });
}
