import type { Concept } from '../terminology/index.js';
import type { Clause } from './clauses.js';
import { governor, isBare } from './lists.js';
import type { Cue } from './passage.js';
import type { Match } from './phrases.js';
import { correctedSites, sideOf, sitesWithin, type Site } from './places.js';
import type { Place } from './reading.js';
import { knownSymptoms, senseOf, type Faculty, type Mention, type Scene } from './scene.js';
import type { Scope } from './scope.js';
import { after, before, between, cover, inOrder, lengthOf, within, type Span } from './span.js';

/** A symptom as the words name it, before anything decides whether it is a fact. */
export interface Symptom extends Span {
  concept: Concept;
  scope: Scope;
  /** The words only suggest it. */
  hint: boolean;
  guessed: boolean;
  place?: Place;
  site?: Site;
  /** The concept says less than the words did, so denying it would deny too much. */
  widened?: boolean;
  /** The lexicon's match, where one named the symptom. */
  mention?: Mention;
}

const MOST_WORDS_BETWEEN = 3;

function distance({ passage }: Scene, a: Span, b: Span): number {
  return passage.unexplained(between(a, b), 'character', 'grade').filter((at) => !passage.is(at, 'side', 'region'))
    .length;
}

/** A part that is named as where it goes to, or what sets it off, is not where it is. */
function isElsewhere({ passage }: Scene, symptom: Span, site: Span): boolean {
  const gap = between(symptom, site);
  return passage.has(['course.spreads', 'scope.trigger', 'scope.simile', 'tense.subordinate'], gap);
}

function siteInClause(scene: Scene, symptom: Span, sites: Site[]): Site | undefined {
  const { passage } = scene;
  const near = within(passage.clauseOf(symptom), sites).filter(
    (site) => !isElsewhere(scene, symptom, site) && distance(scene, symptom, site) <= MOST_WORDS_BETWEEN,
  );
  const earlier = near.findLast(({ to }) => to <= symptom.from);
  const later = near.find(({ from }) => from >= symptom.to);
  if (!earlier || !later) return earlier ?? later;
  const isPointedTo = passage.holds(between(symptom, later), 'locative') || later.from === symptom.to;
  return earlier.to === symptom.from || !isPointedTo ? earlier : later;
}

/** "Pain and swelling in my ankle", "a rash, on both arms". */
function siteLater(scene: Scene, symptom: Span, sites: Site[], isSensation: boolean): Site | undefined {
  const { passage } = scene;
  const clause = passage.clauseOf(symptom);
  for (const next of passage.clauses.slice(clause.index + 1, clause.index + 4)) {
    const [site] = within(next, sites);
    const lead = site && before(site, next);
    const isContinued = passage
      .unexplained(between(symptom, site ?? next), 'time', 'grade', 'character')
      .every((at) => passage.is(at, 'side', 'region'));
    if (!isContinued || next.link === 'but' || passage.has('scope.negation', next)) break;
    if (!site || !lead) continue;
    const isLocated =
      passage.holds(lead, 'locative') || (next.link !== 'and' && !passage.holdsPhrase(lead) && site.to === next.to);
    const isShared = isSensation && site.to === next.to && passage.holdsPhrase(lead) && clause.to === symptom.to;
    const isAnothers =
      passage.holdsPhrase(lead) && (!isSensation || next.link === 'sentence' || passage.holds(lead, 'article'));
    if ((isLocated || isShared) && !isAnothers && !isElsewhere(scene, symptom, site)) return site;
    break;
  }
  return undefined;
}

/** "My knee is sore and swollen", "it's my knees, they ache". */
function siteEarlier(scene: Scene, symptom: Span, sites: Site[]): Site | undefined {
  const { passage } = scene;
  const clause = passage.clauseOf(symptom);
  const earlier = sites.findLast(({ to }) => to <= clause.from);
  if (!earlier || clause.index - passage.clauseOf(earlier).index > 3) return undefined;
  const lead = before(symptom, clause);
  const refersBack = passage.holds(lead, 'pronoun', 'definite') && !passage.has('person.self', lead);
  const isSubject =
    passage.holds(after(earlier, passage.clauseOf(earlier)), 'auxiliary', 'linking') ||
    passage.holds(lead, 'auxiliary', 'linking');
  const continues = isSubject && clause.link !== 'sentence' && !passage.holds(lead, 'pronoun', 'article');
  const isHeading =
    clause.link === 'comma' && passage.content(passage.clauseOf(earlier), 'side').length <= lengthOf(earlier);
  return refersBack || continues || isHeading ? earlier : undefined;
}

/** Parts listed beside one that has a sensation share it: "my neck and shoulders ache". */
function listedWith(scene: Scene, named: Span, sites: Site[]): Site[] {
  const { passage } = scene;
  const clause = passage.clauseOf(named);
  const loneSite = (item: Clause | undefined, atEnd: boolean): Site | undefined => {
    const [site, another] = item ? within(item, sites) : [];
    if (
      !item ||
      !site ||
      another ||
      scene.mentions.some((mention) => senseOf(mention, 'symptom') && within(item, [mention]).length > 0)
    )
      return undefined;
    const lead = before(site, item);
    const isPlain = passage.unexplained(lead, 'side').every((at) => passage.is(at, 'region'));
    const fits = atEnd
      ? site.to === item.to
      : !passage.holds(after(site, item), 'auxiliary', 'linking') &&
        passage.unexplained(after(site, item), 'time', 'timing').length === 0;
    return isPlain && fits && !passage.holds(lead, 'not') && !passage.has('scope.negation', lead) ? site : undefined;
  };
  const isListLink = (item: Clause | undefined): boolean =>
    item !== undefined && ['and', 'or', 'comma'].includes(item.link);
  const listed: Site[] = [];
  for (let index = clause.index + 1; clause.to === named.to && isListLink(passage.clauses[index]); index++) {
    const site = loneSite(passage.clauses[index], false);
    if (!site) break;
    listed.push(site);
  }
  const opensClause = passage.content(before(named, clause), 'side').length === 0 && clause.link !== 'comma';
  for (let index = clause.index; opensClause && isListLink(passage.clauses[index]); index--) {
    const site = loneSite(passage.clauses[index - 1], true);
    if (!site) break;
    listed.push(site);
  }
  return listed;
}

function placed(scene: Scene, symptom: Symptom, sensation: Concept, site: Site, joined: boolean): Symptom {
  const { concept, exact } = scene.anatomy.compose(sensation, site.concept);
  const span = joined ? cover(symptom, site) : symptom;
  const own = joined && site.from < symptom.from ? scene.scopeOf(site) : undefined;
  const scope = {
    ...symptom.scope,
    negated: symptom.scope.negated || own?.negated === true,
    extent: cover(symptom.scope.extent, site),
  };
  const place = { concept: site.concept, side: sideOf(scene.passage, site.correction ?? site) };
  return { ...symptom, from: span.from, to: span.to, concept, scope, place, site, widened: !exact };
}

/** Of a hint's senses, the one that the conversation is about, if any. */
function chooseSense(scene: Scene, mention: Mention): { concept: Concept; hint: boolean } | undefined {
  const sense = senseOf(mention, 'symptom');
  if (!sense?.hint) return sense;
  const topical = [...(scene.context.options ?? []).flatMap(({ concept }) => concept ?? []), ...knownSymptoms(scene)];
  const meant = mention.values.find(({ concept }) => topical.some(({ id }) => scene.terminology.isA(concept.id, id)));
  const contradicts = scene.passage.has('reply.no', { from: 0, to: 1 }) && !scene.scopeOf(mention).negated;
  if (meant && !contradicts && !scene.anatomy.isSensation(meant.concept))
    return { concept: meant.concept, hint: false };
  // "Blood" beside "phlegm" is coughed up, and beside "diarrhea" it is in the stool.
  const { passage } = scene;
  const neighbours = within(passage.clauseOf(mention).sentence, scene.mentions).flatMap((other) => {
    const named = senseOf(other, 'symptom');
    return named && !named.hint ? named.concept : [];
  });
  const systems = [...neighbours, ...(scene.context.focus ? [scene.context.focus] : [])].map(({ topics }) => topics[0]);
  const senses = mention.values.filter(({ concept }) => concept.kind === 'symptom');
  const fitting = senses.filter(({ concept }) => systems.includes(concept.topics[0]));
  const [only] = senses.length > 2 && fitting.length === 1 ? fitting : [];
  return only ? { concept: only.concept, hint: false } : sense;
}

function fromMention(scene: Scene, mention: Mention, sites: Site[], antecedents: Site[]): Symptom[] {
  const { passage, anatomy } = scene;
  const sense = chooseSense(scene, mention);
  if (!sense) return [];
  const { from, to, guessed } = mention;
  const symptom: Symptom = { from, to, ...sense, guessed, mention, scope: scene.scopeOf(mention) };
  const isSensation = anatomy.isSensation(sense.concept);
  const sensation = anatomy.sensationOf(sense.concept);
  const ownSite = anatomy.siteOf(sense.concept);
  const inClause = siteInClause(scene, mention, sites);
  const site =
    inClause ??
    siteLater(scene, mention, sites, isSensation) ??
    (isSensation ? siteEarlier(scene, mention, antecedents) : undefined);
  const sharing = (named: Span): Symptom[] =>
    listedWith(scene, named, sites).map((other) =>
      placed(scene, { ...symptom, from: other.from, to: other.to }, sensation, other, false),
    );

  const next = passage.clauses[passage.clauseOf(mention).index + 1];
  const [exception] = next && passage.has('choice.except', next) ? within(next, sites) : [];
  if (exception && isSensation && symptom.scope.negated && !inClause) {
    return [placed(scene, { ...symptom, scope: { ...symptom.scope, negated: false } }, sense.concept, exception, true)];
  }
  if (site && !ownSite && (isSensation || sense.concept.topics.includes('located'))) {
    // A hint such as "red" or "playing up" is plain enough once it is said of a body part.
    const isSaidOfIt = inClause
      ? distance(scene, mention, site) === 0
      : passage.holds(before(mention, passage.clauseOf(mention)), 'auxiliary');
    const hint = symptom.hint && !isSaidOfIt;
    const main = placed(scene, { ...symptom, hint }, sense.concept, site, inClause !== undefined);
    return [main, ...sharing(site).map((other) => ({ ...other, hint }))];
  }
  const home = isSensation && scene.context.focus && anatomy.siteOf(scene.context.focus);
  const there =
    home &&
    !symptom.scope.negated &&
    passage.holds(before(mention, passage.clauseOf(mention)), 'pronoun') &&
    !passage.has('person.selfHas', passage.clauseOf(mention)) &&
    anatomy.compose(sense.concept, home);
  if (there && there.exact) return [{ ...symptom, concept: there.concept, place: { concept: home } }];
  if (!ownSite) return [symptom];
  const refines = site && anatomy.lineage(site.concept).includes(ownSite) ? site : undefined;
  const place = {
    concept: refines?.concept ?? ownSite,
    side: sideOf(passage, refines ?? mention) ?? sideOf(passage, mention),
  };
  const shared = sense.concept.composes && lengthOf(mention) > 1 ? sharing(mention) : [];
  return [{ ...symptom, place, site: refines }, ...shared];
}

/** The word that says how a faculty is doing: after it, or before it and any list that it is in. */
export function stateOf(scene: Scene, faculty: Span): Cue | undefined {
  const { passage } = scene;
  const clause = passage.clauseOf(faculty);
  const next = passage.clauses[clause.index + 1];
  const isListed =
    clause.to === faculty.to &&
    next &&
    ['or', 'and'].includes(next.link) &&
    within(next, scene.facultyMentions).length > 0;
  const later = passage
    .cues('state', after(faculty, isListed ? next : clause))
    .find((cue) => isListed || !passage.holdsPhrase(between(faculty, cue)));
  const government = governor(passage, faculty, ['state']);
  const isOwn = government?.items.length === 1 && !passage.holdsPhrase(between(government.cue, faculty));
  const isShared =
    clause.link === 'or' ||
    (clause.link === 'and' && isBare(passage, clause) && passage.is(government?.cue.to ?? -1, 'preposition'));
  const earlier = isOwn || (isShared && government?.items.length !== 1) ? government?.cue : undefined;
  const isClose = (cue: Cue): boolean =>
    passage.unexplained(between(cue, faculty), 'time').length === 0 &&
    !passage.has('scope.trigger', between(cue, faculty));
  return [earlier?.name === 'trouble' ? earlier : undefined, later, earlier].find((cue) => cue && isClose(cue));
}

/** "Trouble with my hearing" is hearing loss, and "my hearing is fine" denies it. */
function fromFaculty(scene: Scene, mention: Match<Faculty>): Symptom[] {
  const { passage } = scene;
  const state = stateOf(scene, mention);
  if (!state) return [];
  const span = cover(mention, state);
  const scope = scene.scopeOf(mention);
  const isDenied =
    scope.negated || scene.scopeOf(state).negated || passage.holds(before(state, passage.clauseOf(state)), 'not');
  const negated = (state.name === 'normal') !== isDenied;
  return mention.values
    .filter(({ sign }) => negated || !sign)
    .map(({ symptom }) => ({
      ...span,
      concept: symptom,
      hint: false,
      guessed: false,
      scope: { ...scope, negated, resolved: false, extent: cover(span, scope.extent) },
    }));
}

/** Every symptom that the message names: in the lexicon's words, as a sensation in a part, or as a faculty's state. */
export function composeSymptoms(scene: Scene): Symptom[] {
  const sites = correctedSites(scene);
  const antecedents = inOrder([...sites, ...sitesWithin(scene)]);
  const named = scene.mentions.flatMap((mention) => fromMention(scene, mention, sites, antecedents));
  const stated = scene.facultyMentions.flatMap((mention) => fromFaculty(scene, mention));
  const isShadowed = ({ hint, from }: Symptom): boolean =>
    hint && stated.some((other) => other.from <= from && from < other.to);
  return inOrder([...named.filter((symptom) => !isShadowed(symptom)), ...stated]);
}
