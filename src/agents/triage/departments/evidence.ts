import type { Concept, Terminology } from '../../../clinical/terminology/index.js';
import { strongest, type Weights } from './format.js';
import { loadGuidance } from './guidance.js';

/** The concept, then each round of broader ones. */
function generationsOf(concept: Concept, terminology: Terminology): string[][] {
  const generations = [[concept.id]];
  for (let ids = concept.broader; ids.length > 0; ids = ids.flatMap((id) => terminology.get(id).broader)) {
    generations.push(ids);
  }
  return generations;
}

/** Every clue that the concept bears out: itself, all that it implies, its place and its topics. */
export function cluesOf(concept: Concept, terminology: Terminology): string[] {
  const site = concept.composes ? generationsOf(terminology.get(concept.composes.site), terminology) : [];
  return [...generationsOf(concept, terminology), ...site, concept.topics.map((id) => `topic:${id}`)].flat();
}

function weighClues(clues: string[]): Weights {
  const { evidence } = loadGuidance();
  return strongest(...clues.map((clue) => evidence.get(clue)));
}

function weigh(concept: Concept, terminology: Terminology): Weights {
  const [own = [], ...broader] = generationsOf(concept, terminology);
  const named = weighClues(own);
  // An illness keeps what its kind says: lung cancer is listed under the lungs, and is still a cancer.
  const isSymptom = concept.kind === 'symptom';
  const inherited = broader
    .map((ids) => weighClues(ids.filter((id) => !terminology.isSensation(terminology.get(id)))))
    .find(({ size }) => size > 0);
  const sensation = broader.map(weighClues).find(({ size }) => size > 0);
  const topics = weighClues(concept.topics.map((id) => `topic:${id}`));
  const site = concept.composes && weightsOf(terminology.get(concept.composes.site), terminology);
  const general = isSymptom ? strongest(topics, inherited ?? strongest(sensation, site)) : (inherited ?? topics);
  // Where a specialty names the concept, its weight stands, even if it is lower than that of the topic.
  return new Map([...general, ...named]);
}

const weighed = new WeakMap<Concept, Weights>();

/** What a concept says for each specialty. */
export function weightsOf(concept: Concept, terminology: Terminology): Weights {
  const weights = weighed.get(concept) ?? weigh(concept, terminology);
  weighed.set(concept, weights);
  return weights;
}
