import type { Concept, ConceptKind } from '../../terminology/index.js';
import type { Symptom } from '../symptom.js';
import { governor } from '../lists.js';
import { sideOf, sitesIn } from '../places.js';
import type { Fact } from '../reading.js';
import { askedSense, claim, knownSymptoms, senseOf, type Claim, type Mention, type Scene } from '../scene.js';
import { isPresupposed } from '../scope.js';
import { after, before, cover, overlaps, within, type Span } from '../span.js';
import { DESCRIBING, echoOf, isPlainlyStated } from './symptoms.js';
import { unlistedHistory } from './unlisted.js';

interface Entry extends Span {
  kind: 'condition' | 'procedure';
  concept?: Concept;
  doubtful?: boolean;
  /** A negative stood inside its wording. */
  negated?: boolean;
}

function asksHistory({ context }: Scene): boolean {
  return ['condition', 'family-history', 'procedure'].includes(context.expects ?? '');
}

/** "Anxiety" is a symptom or a diagnosis, by what was asked and how it is said. */
function isDiagnosis(scene: Scene, mention: Mention): boolean {
  const { passage, context } = scene;
  if (!senseOf(mention, 'symptom') || asksHistory(scene) || scene.scopeOf(mention).other) return true;
  if (context.options?.some(({ concept }) => concept?.kind === 'symptom')) return false;
  const isPurpose = context.expects === 'medication' && passage.has('statement.purpose', passage.clauseOf(mention));
  return isPurpose || governor(passage, mention, ['statement.diagnosed']) !== undefined;
}

function entriesIn(scene: Scene, symptoms: Symptom[]): Entry[] {
  const { context } = scene;
  const named = scene.mentions.flatMap((mention): Entry[] => {
    const kinds: ConceptKind[] =
      context.expects === 'procedure' ? ['procedure', 'condition'] : ['condition', 'procedure'];
    const isAsked =
      (asksHistory(scene) && !senseOf(mention, 'medication', 'body-site')) ||
      scene.passage.has('statement.diagnosed', scene.passage.clauseOf(mention));
    const sense = isAsked ? askedSense(mention, ...kinds) : senseOf(mention, ...kinds);
    const isWholeList = scene.passage.cues('empty').some((cue) => overlaps(cue, mention));
    if (
      !sense ||
      isWholeList ||
      ((sense.hint || mention.guessed) && !isAsked && !asksHistory(scene)) ||
      !isDiagnosis(scene, mention)
    )
      return [];
    const isSubstance = senseOf(mention, 'medication') && context.expects === 'medication';
    const kind = sense.concept.kind === 'procedure' ? 'procedure' : 'condition';
    const isLoose =
      sense.hint && scene.passage.content(scene.passage.clauseOf(mention), 'time', 'relative', 'person').length > 3;
    return isSubstance
      ? []
      : [
          {
            from: mention.from,
            to: mention.to,
            negated: mention.negated,
            kind,
            concept: sense.concept,
            doubtful: mention.guessed || isLoose,
          },
        ];
  });
  // A symptom given as an answer about past illnesses is a standing problem, and no complaint of today's.
  const standing = symptoms
    .filter((symptom) =>
      context.expects === 'condition' || context.expects === 'family-history'
        ? !named.some((entry) => overlaps(entry, symptom))
        : false,
    )
    .filter((symptom) => !symptom.hint && !symptom.scope.negated && !isPlainlyStated(scene, symptom))
    .filter(
      ({ from, concept }) =>
        !scene.passage.is(from - 1, 'definite') &&
        !knownSymptoms(scene).some((known) => scene.anatomy.areKin(known, concept)),
    )
    .filter(({ concept, place }) => place !== undefined || !scene.anatomy.isSensation(concept))
    .map(({ from, to }): Entry => ({ from, to, kind: 'condition' }));
  return [
    ...named,
    ...standing,
    ...unlistedHistory(scene).filter((name) => ![...named, ...standing].some((entry) => overlaps(entry, name))),
  ];
}

function whenOf({ passage }: Scene, entry: Span): Span | undefined {
  const clause = passage.clauseOf(entry);
  const next = passage.clauses[clause.index + 1];
  const isDate = next?.link === 'comma' && passage.content(next, 'time', 'tense', 'onset', 'hedge').length === 0;
  const names = ['time.span', 'time.point', 'time.date', 'tense.past'] as const;
  const [first, ...others] = passage
    .cues([...names], isDate ? cover(clause, next) : clause)
    .filter((cue) => cue.group === 'time' || passage.tokens.slice(cue.from, cue.to).length > 2);
  return first && cover(first, ...others.filter((cue) => overlaps(cue, first)));
}

function relativeNamed({ language }: Scene, term: string): Fact['relative'] {
  const relative = language.grammar.relatives[term];
  return relative && { code: relative.code, display: relative.display, term };
}

/** "Mum and dad both have it" is one fact for each. */
function partnerOf({ passage }: Scene, entry: Span): string[] {
  const clause = passage.clauseOf(entry);
  const previous = passage.clauses[clause.index - 1];
  const isPaired = clause.link === 'and' && previous && passage.content(previous, 'relative').length === 0;
  return isPaired ? passage.cues('relative', previous).map(({ name }) => name) : [];
}

/** "I have it, and so does my mum". */
function sharersOf({ passage }: Scene, entry: Span): string[] {
  const next = passage.clauses[passage.clauseOf(entry).index + 1];
  const isShared =
    next &&
    passage.has('person.alike', next) &&
    !passage.holds(next, 'not') &&
    passage.content(next, 'person.alike', 'relative').length === 0;
  return isShared ? passage.cues('relative', next).map(({ name }) => name) : [];
}

function judge(scene: Scene, entry: Entry): Claim[] {
  const { passage, context } = scene;
  const scope = scene.scopeOf(entry);
  const clause = passage.clauseOf(entry);
  if (scope.instruction || scope.hypothetical || scope.enquired || scope.trigger) return [];
  const dated = whenOf(scene, entry);
  const shared = { concept: entry.concept, doubtful: entry.doubtful, when: dated && passage.quote(dated) };
  const status = scope.negated
    ? 'absent'
    : scope.uncertain || (scope.believed && !scope.other)
      ? 'uncertain'
      : 'present';
  const inRelative = (term: string | undefined): Claim => {
    const particulars = {
      kind: 'family-history',
      status,
      ...shared,
      relative: term ? relativeNamed(scene, term) : undefined,
    } as const;
    return claim(scene, entry, particulars, cover(passage.trim(clause, 'conjunction'), scope.extent));
  };
  const isOwn = passage.has('person.selfHas', before(entry, clause)) && !passage.has('relative', clause);
  if (scope.other || (context.expects === 'family-history' && !isOwn)) {
    const echo = entry.concept && status === 'present' ? echoOf(scene, entry) : undefined;
    const own = echo
      ? [
          claim(
            scene,
            entry,
            { kind: entry.kind, status: echo.status, concept: entry.concept },
            { from: entry.from, to: echo.to },
          ),
        ]
      : [];
    if (entry.kind === 'procedure' || (scope.other && !scope.other.kin)) return own;
    const terms = scope.other?.relative ? [...partnerOf(scene, entry), scope.other.relative] : [undefined];
    // A child's cold this week is news of the household, and no family history.
    const isHousehold =
      !asksHistory(scene) && (context.expects === 'events' || passage.has(['statement.current', 'time.point'], clause));
    return isHousehold ? own : [...terms.map(inRelative), ...own];
  }
  const isAside =
    DESCRIBING.includes(context.expects) || ['events', 'last-intake', 'reaction'].includes(context.expects ?? '');
  const isOwned =
    isOwn ||
    passage.has('statement.diagnosed', clause) ||
    (isPresupposed(passage, entry) && context.expects !== 'character');
  if ((isAside && !isOwned) || (!entry.concept && status === 'absent')) return [];
  if (entry.kind === 'procedure' && passage.has('use.wish', clause)) return [];
  const site = entry.kind === 'procedure' ? within(clause, sitesIn(scene))[0] : undefined;
  const side = entry.kind === 'procedure' ? sideOf(passage, site ?? entry) : undefined;
  const place = site || side ? { concept: site?.concept, side } : undefined;
  const extent = cover(scope.extent, dated && overlaps(dated, after(entry, clause)) ? dated : undefined);
  return [
    ...[
      ...partnerOf(scene, entry),
      ...(status === 'present' && entry.kind === 'condition' ? sharersOf(scene, entry) : []),
    ].map(inRelative),
    claim(scene, entry, { kind: entry.kind, status, ...shared, place }, extent),
  ];
}

export interface HistoryReading {
  claims: Claim[];
  /** The words that were read as history, and so are no symptoms. */
  taken: Span[];
}

/** Illnesses and operations: the patient's own, and those of relatives. */
export function readHistory(scene: Scene, symptoms: Symptom[]): HistoryReading {
  const entries = entriesIn(scene, symptoms);
  return { claims: entries.flatMap((entry) => judge(scene, entry)), taken: entries };
}
