// What each of the six tools does. The loop and the separately callable tools both act through these.
import { AnteroomError } from '../../core/errors.js';
import type { ConceptCache } from './cache.js';
import type { Engine, ToolName } from './engines/engine.js';
import type { Protocol } from './protocols.js';
import { loadReader } from './reading/index.js';
import { writeReport } from './report/index.js';
import { type Concept, MOST_CONCEPTS, type StructuredReport, type Term, type Unmatched } from './schemas.js';
import { loadVocabulary } from './vocabulary/index.js';

/** One piece of work, which the actions change in place. */
export interface Work {
  protocol: Protocol;
  engine: Engine;
  cache: ConceptCache;
  text: string;
  concepts: Concept[];
  unmatched: Unmatched[];
  report?: StructuredReport;
}

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
const mappingsOf = ({ terms }: Concept): Term[] => terms.map((id) => loadVocabulary().get(id).term);

function demand(concepts: Concept[], field: 'mappings' | 'roles', tool: ToolName): Concept[] {
  const early = concepts.find((concept) => !concept[field]);
  if (early) throw new AnteroomError('invalid', `"${early.text}" has no ${field} yet: call ${tool} first`);
  return concepts;
}

/** Reads raw concepts such as "small left effusion". Offsets count in the concepts joined by line breaks. */
export function readRawConcepts(given: (string | Concept)[]): Concept[] {
  let next = 0;
  return given.flatMap((text) => {
    if (typeof text !== 'string') return text;
    const passage = { quote: text, start: next, end: next + text.length, part: 'findings' } as const;
    next = passage.end + 1;
    const { concepts, unmatched } = loadReader().read([passage]);
    if (concepts.length > 0) return concepts;
    const mention = { ...passage, focus: { start: passage.start, end: passage.end } };
    return { text, status: loadReader().statusOf(text), mention, terms: unmatched.flatMap(({ site }) => site ?? []) };
  });
}

/** Each returns what happened, in words for the trace. */
export const ACTIONS: Record<ToolName, (work: Work) => string | Promise<string>> = {
  async extract_concepts(work) {
    const { concepts, unmatched } = await work.engine.extract(work.text, work.protocol);
    if (concepts.length > MOST_CONCEPTS) {
      throw new AnteroomError('too-long', `The report makes more than ${MOST_CONCEPTS} statements`);
    }
    Object.assign(work, { concepts, unmatched, report: undefined });
    return `Found ${count(concepts.length, 'concept')}; ${count(unmatched.length, 'sentence')} could not be read in full.`;
  },

  check_cache({ concepts, cache, protocol, engine }) {
    let hits = 0;
    for (const concept of concepts) {
      const known = cache.recall(concept, protocol, engine.name);
      if (!known) continue;
      concept.mappings = mappingsOf(concept);
      concept.roles = known.roles;
      concept.section = known.section;
      hits++;
    }
    return `The cache knew ${hits} of ${count(concepts.length, 'concept')}.`;
  },

  map_ontology({ concepts }) {
    const open = concepts.filter(({ mappings }) => !mappings);
    for (const concept of open) concept.mappings = mappingsOf(concept);
    const codes = open.flatMap(({ mappings = [] }) => mappings.flatMap((term) => term.codes));
    return `Mapped ${count(open.length, 'concept')} to ${count(codes.length, 'code')}, with their ancestors.`;
  },

  async filter_ontology({ concepts, engine }) {
    const open = demand(
      concepts.filter(({ roles }) => !roles),
      'mappings',
      'map_ontology',
    );
    const roles = await engine.filter(open);
    for (const [at, concept] of open.entries()) concept.roles = roles[at];
    return `Told the primary finding from its site and modifiers in ${count(open.length, 'concept')}.`;
  },

  async categorize_concepts({ concepts, engine, protocol }) {
    const open = demand(
      concepts.filter(({ section }) => !section),
      'roles',
      'filter_ontology',
    );
    const sections = await engine.categorize(open, protocol);
    for (const [at, concept] of open.entries()) concept.section = sections[at];
    return `Placed ${count(open.length, 'concept')} in ${[...new Set(sections)].sort().join(', ') || 'no section'}.`;
  },

  async generate_report(work) {
    work.report = await work.engine.write(writeReport(work.concepts, work.unmatched, work.protocol));
    const { findings, critical, contradictions } = work.report;
    return `Wrote ${count(findings.length, 'finding')} (${critical.length} critical) and ${count(contradictions.length, 'contradiction')}.`;
  },
};
