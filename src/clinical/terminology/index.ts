export { CONCEPT_KINDS } from './concept.js';
export type { Code, Concept, ConceptKind, Terminology, Topic } from './concept.js';
export { BASE_LANGUAGE, OWN_CONCEPTS } from './files.js';
export { loadTerminology } from './terminology.js';
