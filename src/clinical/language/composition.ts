import type { Concept } from '../terminology/index.js';
import { distance, listedWith, siteEarlier, siteInClause, siteLater } from './attachment.js';
import { retracted } from './corrections.js';
import { fromFaculty } from './faculties.js';
import { correctedSites, narrowedSite, sideOf, sitesWithin, type Site } from './places.js';
import { knownSymptoms, senseOf, type Mention, type Scene } from './scene.js';
import { before, cover, inOrder, lengthOf, overlaps, within, type Span } from './span.js';
import type { Symptom } from './symptom.js';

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
  // "Not dizzy" in one character has nothing else that it could deny.
  const isBareDenial = scene.passage.syntax.negativeInside && scene.passage.is(mention.from - 1, 'not');
  if (isBareDenial && mention.values.length === 1 && scene.scopeOf(mention).negated) return { ...sense, hint: false };
  // "Blood" beside "phlegm" is coughed up, and beside "diarrhea" it is in the stool.
  const { passage } = scene;
  const neighbours = within(passage.clauseOf(mention).sentence, scene.mentions).flatMap((other) => {
    const named = senseOf(other, 'symptom');
    return named && !named.hint ? named.concept : [];
  });
  const systems = [...neighbours, ...(scene.context.focus ? [scene.context.focus] : [])].map(({ topics }) => topics[0]);
  const senses = mention.values.filter(({ concept }) => concept.kind === 'symptom');
  const fitting = senses.filter(({ concept }) => systems.includes(concept.topics[0]));
  // "Queasy, but not been sick" is plain enough too.
  const isPlain = senses.length > 2 || (lengthOf(mention) > 1 && scene.scopeOf(mention).negated);
  const [only] = isPlain && fitting.length === 1 ? fitting : [];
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
  const narrower = ownSite && narrowedSite(scene, mention, ownSite);
  if (narrower && anatomy.compose(sensation, narrower.concept).exact && sense.concept.composes)
    return [placed(scene, symptom, sensation, narrower, true)];
  const inClause = siteInClause(
    scene,
    mention,
    isSensation && passage.syntax.topicFirst ? antecedents.filter((site) => !overlaps(site, mention)) : sites,
  );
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
  const isPointedAt =
    inClause && !symptom.scope.negated && inClause.from > mention.to && passage.is(mention.to, 'locative');
  if (!ownSite && isPointedAt)
    return [{ ...symptom, site: inClause, place: { concept: inClause.concept, side: sideOf(passage, inClause) } }];
  if (!ownSite) return [symptom];
  const corrected = sites.find(({ from }) => from >= mention.to);
  if (
    corrected &&
    passage.clauseOf(corrected).to === corrected.to &&
    retracted(passage, [mention, corrected]).has(mention)
  ) {
    return [placed(scene, symptom, sensation, corrected, true)];
  }
  const refines = site && anatomy.lineage(site.concept).includes(ownSite) ? site : undefined;
  const place = {
    concept: refines?.concept ?? ownSite,
    side: sideOf(passage, refines ?? mention) ?? sideOf(passage, mention),
  };
  const shared = sense.concept.composes && lengthOf(mention) > 1 ? sharing(mention) : [];
  return [{ ...symptom, place, site: refines }, ...shared];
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
