import type { Clause } from '../clauses.js';
import type { Symptom } from '../symptom.js';
import { knownSymptoms, type Claim, type Scene } from '../scene.js';
import { overlaps, within, type Span } from '../span.js';
import { isMeasured, type Found } from './aspect.js';
import { characterIn, courseIn, timingIn } from './description.js';
import { onsetIn } from './onset.js';
import { severityIn } from './severity.js';
import { volunteeredSite } from './site.js';

/** A symptom that details can be about: one that the message affirms, wherever it names it. */
type Subject = Span & { id: string };

function foundIn(scene: Scene, clause: Clause): Found[] {
  const span = scene.passage.trim(clause, 'conjunction');
  return [
    onsetIn(scene, span, false),
    severityIn(scene, span, false),
    characterIn(scene, span, false),
    timingIn(scene, span, false),
    ...(['radiation', 'exacerbating', 'relieving'] as const).map((aspect) => courseIn(scene, span, aspect, false)),
  ].filter((found) => found !== undefined);
}

/** "Cough and fever for three days" dates both. An adjective belongs to its own symptom alone. */
function subjectsOf(scene: Scene, found: Found, subjects: Subject[], earlier: Found[]): Subject[] {
  const { passage } = scene;
  const clause = passage.clauseOf(found);
  const own = within(clause, subjects);
  const isShared = found.aspect === 'onset' || (found.aspect === 'severity' && found.score !== undefined);
  const lacking = (span: Span): Subject[] =>
    within(span, subjects).filter(
      ({ id }) =>
        !earlier.some(
          (other) =>
            other.aspect === found.aspect &&
            other.about?.includes(id) &&
            isMeasured(other) >= isMeasured(found) &&
            !('manner' in found),
        ),
    );
  if (own.length > 0) {
    let first = clause;
    for (const previous of passage.clauses.slice(Math.max(0, clause.index - 6), clause.index).reverse()) {
      const joins = first.link === 'and' || (first.link === 'comma' && first !== clause);
      if (
        !isShared ||
        !joins ||
        found.from < (own[0]?.from ?? 0) ||
        passage.holds({ from: first.from, to: own[0]?.from ?? 0 }, 'pronoun', 'auxiliary')
      )
        break;
      first = previous;
    }
    return [...lacking({ from: first.from, to: clause.from }), ...own];
  }
  if (passage.has('choice.all', clause)) return subjects;
  const nearest = subjects.findLast(({ from }) => from < clause.from);
  if (!nearest) return within(passage.clauseOf(subjects[0] ?? clause).sentence, subjects);
  const group = lacking({ from: passage.clauseOf(nearest).sentence.from, to: clause.from });
  return isShared ? group : passage.clauseOf(nearest).sentence === clause.sentence ? [nearest] : group.slice(0, 1);
}

/** Details that the patient gave without being asked, each tied to the symptoms that it describes. */
export function volunteeredDetails(scene: Scene, symptoms: Symptom[], claims: Claim[]): Found[] {
  const { passage, context, anatomy } = scene;
  const affirmed = claims.flatMap(
    ({ fact }) => (fact.kind === 'symptom' && fact.status === 'present' && fact.concept) || [],
  );
  const isHeld = ({ scope }: Symptom): boolean =>
    !scope.negated && !scope.other && !scope.past && !scope.trigger && !scope.hypothetical;
  const subjects = symptoms.filter(isHeld).flatMap((symptom): Subject[] => {
    const candidates = [...affirmed, ...knownSymptoms(scene)];
    const isPlaceless = !symptom.place && anatomy.isSensation(symptom.concept);
    const concept =
      candidates.find((other) => other === symptom.concept) ??
      candidates.find((other) => isPlaceless && anatomy.sensationOf(other) === symptom.concept);
    return concept ? [{ from: symptom.from, to: symptom.to, id: concept.id }] : [];
  });
  const fallback =
    context.expects === 'symptom' && affirmed.length > 0
      ? affirmed
      : context.focus && context.expects !== 'symptom'
        ? [context.focus]
        : [];
  const details = symptoms
    .filter((symptom) => isHeld(symptom) && affirmed.includes(symptom.concept))
    .flatMap((symptom) => volunteeredSite(scene, symptom) ?? []);
  for (const clause of passage.clauses) {
    const scope = scene.scopeOf({ from: clause.to - 1, to: clause.to });
    const isOwn = within(clause, subjects).length > 0;
    const previous = passage.clauses[clause.index - 1];
    const speaksOfOther = (span: Span): boolean =>
      claims.some((other) => overlaps(other, span) && other.fact.kind !== 'symptom') ||
      symptoms.some(
        (symptom) =>
          overlaps(symptom, span) &&
          !symptom.scope.trigger &&
          !symptom.hint &&
          (symptom.scope.negated || symptom.scope.past),
      ) ||
      passage.has(['pregnancy', 'smoking', 'alcohol'], span);
    const continuesOther =
      previous && clause.link !== 'sentence' && within(previous, subjects).length === 0 && speaksOfOther(previous);
    if (scope.other || scope.instruction) continue;
    for (const found of foundIn(scene, clause)) {
      const isSelfEvident = found.aspect === 'relieving' || (found.aspect === 'severity' && found.score !== undefined);
      if (
        !isOwn &&
        !isSelfEvident &&
        (speaksOfOther(clause) || (continuesOther && !passage.has('onset.began', clause)))
      )
        continue;
      // With no symptom and no "it" in the clause, a time or an adjective may be about anything.
      const isLoose =
        !isOwn &&
        !isSelfEvident &&
        !passage.has(['onset.began', 'course'], clause) &&
        passage.unexplained(
          clause,
          'time',
          'timing',
          'character',
          'grade',
          'hedge',
          'manner',
          'choice',
          'reply',
          'tense',
          'side',
        ).length > 1;
      const ids =
        subjects.length > 0
          ? subjectsOf(scene, found, subjects, details).map(({ id }) => id)
          : fallback.map(({ id }) => id);
      if (!isLoose && (ids.length > 0 || subjects.length === 0)) details.push({ ...found, about: [...new Set(ids)] });
    }
  }
  return details;
}
