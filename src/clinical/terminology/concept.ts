export interface Code {
  system: string;
  code: string;
  display: string;
}

export const CONCEPT_KINDS = ['symptom', 'condition', 'procedure', 'medication', 'allergen', 'body-site'] as const;
export type ConceptKind = (typeof CONCEPT_KINDS)[number];

export interface Concept {
  /** Our own name for it, unique over all kinds, such as `knee-pain`. */
  id: string;
  kind: ConceptKind;
  /** SNOMED CT or RxNorm with its official name, or our own code system where neither has one that we may ship. */
  coding: Code;
  /** What a patient would call it: "shortness of breath". */
  name: string;
  /** What a clinician would write in running text: "dyspnea". */
  term: string;
  /** Ids of concepts that this one always implies. The grouping is ours, not SNOMED CT's. */
  broader: string[];
  /** Ids from terminology/topics.yaml, with those of its broader concepts. They choose the follow-up questions. */
  topics: string[];
  /** For a symptom that is a sensation in one place: `knee-pain` is `pain` in the `knee`. */
  composes?: { finding: string; site: string };
  /** For a body site: there is a left one and a right one. */
  paired?: boolean;
  /** Every lay and clinical wording, expanded, in lower case. */
  phrases: string[];
  /** Wordings that only suggest it, to be confirmed with the patient. */
  hints: string[];
}

export interface Topic {
  id: string;
  display: string;
  /** One of the 14 systems of the Review of Systems. */
  system: boolean;
}

export interface Terminology {
  /** The code of the language that its wordings are in. */
  language: string;
  /** Changes whenever the content does. */
  version: string;
  concepts: readonly Concept[];
  topics: readonly Topic[];
  /** Throws for an unknown id, which is a fault in the content. */
  get(id: string): Concept;
  find(coding: { system?: string; code?: string } | undefined): Concept | undefined;
  /** Whether `id` is `ancestor`, or narrower than it. */
  isA(id: string, ancestor: string): boolean;
  /** Whether it is a bare sensation, such as pain, that other concepts place in the body. */
  isSensation(concept: Concept | undefined): boolean;
  /** Concepts whose wordings start with the typed words, best first, for a code picker. */
  search(text: string, kinds?: readonly ConceptKind[]): Concept[];
}
