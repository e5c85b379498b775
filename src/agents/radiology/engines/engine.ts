import type { Protocol } from '../protocols.js';
import type { Extraction } from '../reading/index.js';
import type { Concept, Roles, StructuredReport } from '../schemas.js';

export { BUILT_IN } from '../../../core/model-settings.js';

export const TOOL_NAMES = [
  'extract_concepts',
  'check_cache',
  'map_ontology',
  'filter_ontology',
  'categorize_concepts',
  'generate_report',
] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

export interface Plan {
  tool: ToolName;
  reason: string;
}

export interface Observation {
  done: boolean;
  note?: string;
}

/** What the planner and the observer know. It holds counts, and none of the report's words. */
export interface Situation {
  task: string;
  steps: { tool: ToolName; result: string }[];
  /** The tools that have what they need, the most useful first. */
  ready: ToolName[];
  isComplete: boolean;
}

type Soon<Value> = Value | Promise<Value>;

/** The judgements that either rules or a model can make. */
export interface Engine {
  name: string;
  plan(situation: Situation): Soon<Plan>;
  observe(situation: Situation): Soon<Observation>;
  extract(text: string, protocol: Protocol): Soon<Extraction>;
  filter(concepts: Concept[]): Soon<Roles[]>;
  categorize(concepts: Concept[], protocol: Protocol): Soon<string[]>;
  /** May reword the text of the sections, and nothing else. */
  write(report: StructuredReport): Soon<StructuredReport>;
}
