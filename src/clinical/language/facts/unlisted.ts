import type { Clause } from '../clauses.js';
import type { CueName } from '../grammar.js';
import { governor } from '../lists.js';
import { EMPTY } from '../passage.js';
import type { Scene } from '../scene.js';
import { before, between, lengthOf, overlaps, positions, type Span } from '../span.js';

const EXPLAINED: CueName[] = [
  'use',
  'dose',
  'reply',
  'choice',
  'time',
  'tense',
  'empty',
  'person',
  'relative',
  'correction',
  'scope',
  'state',
  'statement.chatter',
  'statement.diagnosed',
  'statement.current',
  'statement.plain',
  'onset',
  'grade',
  'hedge',
  'smoking',
  'alcohol',
  'pregnancy',
];

/** The first run of words in a clause that nothing else accounts for. */
function nameIn(scene: Scene, clause: Clause): Span | undefined {
  const { passage } = scene;
  const purpose = passage.cue('statement.purpose', clause);
  const span = { from: clause.from, to: purpose && purpose.from > clause.from ? purpose.from : clause.to };
  const isNamed = scene.mentions.some(
    (mention) =>
      overlaps(mention, span) && mention.values.some(({ concept, hint }) => concept.kind !== 'body-site' && !hint),
  );
  const words = passage.content(span, ...EXPLAINED).filter((at) => passage.tokens[at]?.value === undefined);
  const [from] = words;
  if (isNamed || from === undefined || passage.has('statement.chatter', clause)) return undefined;
  const to = (words.findLast((at) => at < from + passage.syntax.longestName) ?? from) + 1;
  if (words.every((at) => at < to)) return { from, to };
  return words.map((at) => ({ from: at, to: at + 1 })).find((word) => isUnusual(scene, word));
}

function isUnusual({ passage, language }: Scene, span: Span): boolean {
  return positions(span).some((at) => {
    const word = passage.tokens[at]?.word ?? '';
    return word.length > 4 && !language.isOrdinary(word);
  });
}

/** An item that holds the name and nothing else, as lists do. */
function standsAlone({ passage }: Scene, clause: Clause): boolean {
  return (
    !passage.holds(clause, 'pronoun', 'auxiliary', 'not') &&
    !passage.has(['state', 'scope.negation', 'tense', 'time'], clause)
  );
}

/** In "to X allergic", all of X is the name, even where the terminology knows a part of it. */
function framedAllergen({ passage }: Scene, clause: Clause): Span | undefined {
  const isFramed = (cue: Span): boolean => passage.has('use.onto', { from: clause.sentence.from, to: cue.from });
  const end = passage.syntax.topicFirst ? passage.cues('use.allergicAfter', clause).find(isFramed) : undefined;
  if (!end || passage.has('empty.drugAllergy', clause)) return undefined;
  const start = passage.cues('use.onto', before(end, clause)).at(-1);
  const name = passage.trim({ from: start?.to ?? clause.from, to: end.from }, ...EMPTY, 'queried');
  const isUnknown = passage.unexplained(name, 'route', 'grade').some((at) => !passage.is(at, 'form'));
  return isUnknown && (start ?? clause.link === 'and') && lengthOf(name) <= passage.syntax.longestName
    ? name
    : undefined;
}

/** Names that are plainly given as a medicine or an allergen, and that the terminology does not know. */
export function unlistedSubstances(scene: Scene): Span[] {
  const { passage, context } = scene;
  return passage.clauses.flatMap((clause) => {
    const framed = framedAllergen(scene, clause);
    if (framed) return [framed];
    const name = nameIn(scene, clause);
    if (
      !name ||
      scene.mentions.some(
        (mention) =>
          overlaps(mention, name) &&
          mention.values.some(({ concept }) => ['medication', 'allergen'].includes(concept.kind)),
      )
    )
      return [];
    if (passage.content(name).every((at) => passage.is(at, 'descriptive'))) return [];
    const government = governor(passage, name, ['use.take', 'use.stop', 'use.allergic']);
    const isDirect = government?.items.length === 1;
    const isItem =
      standsAlone(scene, clause) &&
      !passage.holds({ from: clause.from, to: name.from }, 'locative') &&
      !passage.has(['reaction', 'use.causes'], clause) &&
      !passage.holdsPhrase(name);
    if (government?.cue.name === 'allergic') return isDirect || isItem ? [name] : [];
    if (context.expects === 'allergy') {
      const followsReaction = passage.has(['reaction', 'use.causes'], { from: clause.sentence.from, to: clause.from });
      // In "they said to call it an allergy", the words before the pronoun name nothing.
      const cue = passage.cue('use.allergicAfter', clause);
      const isCalled = cue !== undefined && !passage.holds(between(name, cue), 'pronoun', 'article');
      return (isItem && !followsReaction && !cue) || isCalled ? [name] : [];
    }
    const hasForm = passage.holds(name, 'form') && positions(name).length > 1;
    if (context.expects !== 'medication')
      return isDirect && isUnusual(scene, name) && government.cue.name === 'take' && passage.has('dose', clause)
        ? [name]
        : [];
    const isFormOnly = passage.holdsOnly(name, 'form');
    const isListed =
      isItem &&
      !passage.holds({ from: clause.from, to: name.from }, 'preposition') &&
      (clause.index === 0 || (clause.link === 'and' && !governor(passage, name, ['statement.purpose'])));
    if (isFormOnly) return clause.index === 0 ? [passage.trim(clause, 'pronoun', 'light', 'article', 'filler')] : [];
    return isUnusual(scene, name) ||
      hasForm ||
      isListed ||
      (isDirect && clause.index < 3 && !passage.holds(name, 'preposition'))
      ? [name]
      : [];
  });
}

/** Names that are plainly given as an illness or an operation, and that the terminology does not know. */
export function unlistedHistory(scene: Scene): (Span & { kind: 'condition' | 'procedure' })[] {
  const { passage, context } = scene;
  const isAsked = ['condition', 'family-history', 'procedure'].includes(context.expects ?? '');
  return passage.clauses.flatMap((clause) => {
    const name = nameIn(scene, clause);
    if (!name || (!isAsked && !passage.has('statement.diagnosed', clause))) return [];
    const isSpecific = positions(name).length > 1;
    if (passage.has('statement.operation', name)) return isSpecific ? [{ ...name, kind: 'procedure' as const }] : [];
    const isIllness = passage.has('statement.illness', name) ? isSpecific : isUnusual(scene, name);
    const isGiven =
      passage.has('statement.diagnosed', clause) ||
      (clause.index === 0 && standsAlone(scene, clause) && !passage.holdsPhrase(name));
    // "Fit as a fiddle" is a figure of speech.
    if (
      !isIllness &&
      (!isGiven || (passage.has('statement.figure', clause) && !passage.has('statement.diagnosed', clause)))
    )
      return [];
    return [
      {
        ...name,
        kind:
          context.expects === 'procedure' && !passage.has('statement.illness', name)
            ? ('procedure' as const)
            : ('condition' as const),
      },
    ];
  });
}
