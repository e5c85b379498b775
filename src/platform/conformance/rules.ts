// A StructureDefinition's differential, as a tree that can be laid over a resource.
import type { ElementDefinition, StructureDefinition } from '@medplum/fhirtypes';

export interface Rule {
  /** The element's name, without `[x]`. */
  name: string;
  definition: Partial<ElementDefinition>;
  /** Its `fixed[x]` or `pattern[x]`. Only primitives are fixed, and for them the two mean the same. */
  pattern?: unknown;
  children: Rule[];
  slices: Rule[];
}

function ruleIn(rules: Rule[], name: string): Rule {
  const known = rules.find((rule) => rule.name === name);
  if (known) return known;
  const rule = { name, definition: {}, children: [], slices: [] };
  rules.push(rule);
  return rule;
}

export function ruleOf({ type, differential }: StructureDefinition): Rule {
  const root = ruleIn([], type);
  for (const definition of differential?.element ?? []) {
    let rule = root;
    for (const step of definition.id?.split('.').slice(1) ?? []) {
      const [name = '', slice] = step.split(':');
      rule = ruleIn(rule.children, name.replace('[x]', ''));
      if (slice) rule = ruleIn(rule.slices, slice);
    }
    rule.definition = definition;
    rule.pattern = Object.entries(definition).find(([key]) => /^(fixed|pattern)/.test(key))?.[1];
  }
  return root;
}

/** FHIR's pattern matching: all that the pattern states is in the value, which may state more. */
export function matchesPattern(value: unknown, pattern: unknown): boolean {
  if (typeof pattern !== 'object' || pattern === null) return value === pattern;
  if (Array.isArray(pattern)) {
    return Array.isArray(value) && pattern.every((wanted) => value.some((item) => matchesPattern(item, wanted)));
  }
  const node = value as Record<string, unknown> | undefined;
  return Object.entries(pattern).every(([key, wanted]) => matchesPattern(node?.[key], wanted));
}

/** Whether a repetition of a sliced element belongs to this slice. */
export function isInSlice(value: unknown, sliced: Rule, slice: Rule): boolean {
  return (sliced.definition.slicing?.discriminator ?? []).every(({ type, path }) => {
    const rule = path === '$this' ? slice : slice.children.find(({ name }) => name === path);
    const found = path === '$this' ? value : (value as Record<string, unknown>)[path];
    if (type === 'type') return matchesPattern(found, { resourceType: rule?.definition.type?.[0]?.code });
    // A slice that holds a defined extension takes its url from that definition.
    return matchesPattern(found, rule?.pattern ?? slice.definition.type?.[0]?.profile?.[0]);
  });
}
