import { type Property, structureOf } from './structures.js';

/** A value that a path leads to. */
export interface Found {
  value: unknown;
  property: Property;
  /** Which repetition of the resource's top-level element holds it. It pairs the parts of a composite search. */
  occurrence: number;
}

/** One alternative of a search parameter's FHIRPath, compiled to property look-ups. */
export interface ElementPath {
  /** Index rows are stored under this, so parameters that share an element share its rows. */
  name: string;
  /** The data types that it can end at. */
  types: string[];
  find(resource: object): Found[];
}

type Node = Record<string, unknown>;

interface Step {
  property: Property;
  keep?: (node: Node, position: number) => boolean;
}

const SEGMENT = /\.(\w+)(?:\(([^)]*)\))?(\[0\])?/g;

function narrow(steps: Step[], keep: Step['keep']): Step[] {
  return steps.map((step, at) => (at === steps.length - 1 ? { ...step, keep } : step));
}

/** Continues a route by one segment. A choice element forks it, and a filter that cannot hold ends it. */
function extend(root: string, steps: Step[], [, name, argument, first]: RegExpMatchArray): Step[][] {
  const type = steps.at(-1)?.property.type ?? root;
  if (name === 'ofType') return type === argument ? [steps] : [];
  if (name === 'where') {
    const [, key, wanted] = /^(\w+)='(.*)'$/.exec(argument ?? '') ?? [];
    return key ? [narrow(steps, (node) => node[key] === wanted)] : [];
  }
  return [...structureOf(type).properties.values()]
    .filter(({ element }) => element === name)
    .map((property) => [
      ...steps,
      { property, keep: first ? (_: Node, position: number) => position === 0 : undefined },
    ]);
}

function follow(node: Node, steps: Step[], depth: number, occurrence: number, found: Found[]): void {
  const { property, keep } = steps[depth] as Step;
  const child = node[property.key];
  if (child === undefined) return;
  for (const [position, value] of (Array.isArray(child) ? (child as unknown[]) : [child]).entries()) {
    if (value === null || keep?.(value as Node, position) === false) continue;
    const within = depth === 0 ? position : occurrence;
    if (depth === steps.length - 1) found.push({ value, property, occurrence: within });
    else follow(value as Node, steps, depth + 1, within, found);
  }
}

/**
 * Compiles the FHIRPath that R4's search parameters use: elements, `ofType(T)`, `where(key='text')` and `[0]`.
 * A general evaluator would run about fifty expressions on every Observation that is written.
 */
export function compilePath(name: string): ElementPath {
  const root = name.slice(0, name.indexOf('.'));
  let routes: Step[][] = [[]];
  for (const segment of name.matchAll(SEGMENT)) routes = routes.flatMap((steps) => extend(root, steps, segment));
  return {
    name,
    types: routes.flatMap((steps) => steps.at(-1)?.property.type ?? []),
    find(resource: object): Found[] {
      const found: Found[] = [];
      for (const steps of routes) follow(resource as Node, steps, 0, 0, found);
      return found;
    },
  };
}
