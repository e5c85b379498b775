import { digestOf } from '../../core/digest.js';
import { AnteroomError } from '../../core/errors.js';
import type { Concept, ConceptKind, Terminology, Topic } from './concept.js';
import { BASE_LANGUAGE, readConcepts, readTopics } from './files.js';

function fault(concept: Concept, problem: string): AnteroomError {
  return new AnteroomError('invalid', `terminology/concepts: ${concept.id} ${problem}`);
}

function checkLinks(byId: Map<string, Concept>, topics: Topic[]): void {
  const topicIds = new Set(topics.map(({ id }) => id));
  for (const concept of byId.values()) {
    const unknown =
      [...concept.broader, ...Object.values(concept.composes ?? {})].find((id) => !byId.has(id)) ??
      concept.topics.find((id) => !topicIds.has(id));
    if (unknown) throw fault(concept, `names ${unknown}, which does not exist`);
  }
}

/** Each concept with all that it implies, itself first. */
function traceLineages(byId: Map<string, Concept>): Map<string, Set<string>> {
  const lineages = new Map<string, Set<string>>();
  for (const concept of byId.values()) {
    const lineage = new Set([concept.id]);
    for (const id of lineage) {
      for (const broader of byId.get(id)?.broader ?? []) {
        if (broader === concept.id) throw fault(concept, 'is broader than itself');
        lineage.add(broader);
      }
    }
    lineages.set(concept.id, lineage);
  }
  return lineages;
}

function indexByCode(concepts: Concept[]): Map<string, Concept> {
  const byCode = new Map<string, Concept>();
  for (const concept of concepts) {
    const key = `${concept.coding.system}|${concept.coding.code}`;
    const twin = byCode.get(key);
    if (twin) throw fault(concept, `has the same code as ${twin.id}`);
    byCode.set(key, concept);
  }
  return byCode;
}

/** Lower is better: a whole wording, then the start of one, then the start of a later word in one. */
function rank(concept: Concept, typed: string): number {
  const wordings = [concept.coding.display.toLowerCase(), ...concept.phrases];
  if (wordings.includes(typed)) return 0;
  if (wordings.some((wording) => wording.startsWith(typed))) return 1;
  return wordings.some((wording) => wording.includes(` ${typed}`)) ? 2 : Infinity;
}

function search(concepts: Concept[], text: string, kinds?: readonly ConceptKind[]): Concept[] {
  const typed = text.trim().toLowerCase();
  return concepts
    .filter((concept) => kinds?.includes(concept.kind) ?? true)
    .map((concept) => ({ concept, rank: rank(concept, typed) }))
    .filter((match) => match.rank < Infinity)
    .sort((a, b) => a.rank - b.rank || a.concept.name.length - b.concept.name.length)
    .map((match) => match.concept);
}

/** Reads and checks the shipped terminology, with its wordings in one language. */
export function loadTerminology(language = BASE_LANGUAGE): Terminology {
  const topics = readTopics();
  const stated = new Map(readConcepts(language).map((concept) => [concept.id, concept]));
  checkLinks(stated, topics);
  const lineages = traceLineages(stated);
  const concepts = [...stated.values()].map((concept) => ({
    ...concept,
    topics: [...new Set([...(lineages.get(concept.id) ?? [])].flatMap((id) => stated.get(id)?.topics ?? []))],
  }));
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  const byCode = indexByCode(concepts);
  const sensations = new Set<string | undefined>(concepts.flatMap(({ composes }) => composes?.finding ?? []));
  let version: string | undefined;
  return {
    language,
    get version(): string {
      return (version ??= digestOf(concepts, 12));
    },
    concepts,
    topics,
    get(id: string): Concept {
      const concept = byId.get(id);
      if (!concept) throw new AnteroomError('invalid', `The terminology has no concept named ${id}`);
      return concept;
    },
    find: (coding) => byCode.get(`${coding?.system}|${coding?.code}`),
    isA: (id, ancestor) => lineages.get(id)?.has(ancestor) ?? false,
    isSensation: (concept) => sensations.has(concept?.id),
    search: (text, kinds) => search(concepts, text, kinds),
  };
}
