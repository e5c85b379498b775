// FHIRPath for expressions that come from users: the whole language, within limits, and without any network.
import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { createContext, Script } from 'node:vm';
import type * as Engine from 'fhirpath';
import { LRUCache } from 'lru-cache';
import { AnteroomError } from '../../core/errors.js';

/** docs/sdc.md states each one. */
export const EXPRESSION_LIMITS = {
  characters: 5000,
  tokens: 1000,
  brackets: 32,
  collection: 100_000,
  stringLength: 1024 * 1024,
  /** For all that one `Evaluator` runs. A step is one part of an expression, or one value that it gives. */
  steps: 2_000_000,
  stepsToStart: 100,
  milliseconds: 3000,
} as const;

/** A FHIR or FHIRPath value with the name of its FHIR type, such as `Coding` or `date`. */
export interface Value {
  type: string;
  value: unknown;
  /** The engine's own form of it, which keeps its type in a later expression. */
  node: unknown;
}

export type Variables = Record<string, Value[]>;

type Compiled = (focus: unknown, variables: object, options: Engine.Options) => unknown[];

const require = createRequire(import.meta.url);
let loaded: { engine: typeof Engine; model: Engine.Model } | undefined;
/** Loading takes a third of a second, which a command that meets no expression should not pay. */
const load = (): NonNullable<typeof loaded> =>
  (loaded ??= { engine: require('fhirpath'), model: require('fhirpath/fhir-context/r4') });

// Without a traceFn of ours, trace() would print patient data.
const OPTIONS = { resolveInternalTypes: false, preciseMath: true, traceFn: (): void => {} };
const compiled = new LRUCache<string, Compiled>({ maxSize: 200_000, sizeCalculation: (_, key) => key.length });

/** A script's timeout is the only thing that can stop a regular expression, or one costly function. */
const TIMED = new Script('work()');
const timedContext = createContext();

/** The engine would follow these out of the data and into JavaScript's own objects. */
const JAVASCRIPT_NAMES = /^(__\w+__|constructor|prototype)$/;

const tooCostly = (what: string): AnteroomError => new AnteroomError('too-costly', `The form's expressions ${what}.`);

function checkSize(expression: string): void {
  const { characters, tokens, brackets } = EXPRESSION_LIMITS;
  if (expression.length > characters) throw tooCostly(`may each have ${characters} characters`);
  const parts = expression.match(/'(?:\\.|[^'\\])*'|\w+|\S/g) ?? [];
  if (parts.length > tokens) throw tooCostly(`may each have ${tokens} words and signs`);
  let depth = 0;
  for (const token of parts) {
    if ('(['.includes(token) && ++depth > brackets) throw tooCostly(`may nest ${brackets} brackets`);
    if (')]'.includes(token)) depth--;
  }
}

function compile(expression: string, base = ''): Compiled {
  const key = `${base} ${expression}`;
  const known = compiled.get(key);
  if (known) return known;
  checkSize(expression);
  const { engine, model } = load();
  const fresh = engine.compile(base ? { base, expression } : expression, model, OPTIONS) as Compiled;
  compiled.set(key, fresh);
  return fresh;
}

function valueOf(node: unknown): Value {
  const { engine } = load();
  const [namespace, name = ''] = (engine.types([node])[0] ?? '').split('.');
  if (namespace === 'FHIR') return { type: name, value: engine.resolveInternalTypes([node])[0], node };
  const data = engine.util.valData(node);
  if (name === 'Quantity') {
    const [, code] = /^'(.*)'$/.exec(data.unit) ?? [];
    const unit = code ? { unit: code, system: 'http://unitsofmeasure.org', code } : { unit: data.unit };
    return { type: name, value: { value: Number(String(data.value)), ...unit }, node };
  }
  return { type: name.charAt(0).toLowerCase() + name.slice(1), value: engine.resolveInternalTypes([node])[0], node };
}

/** JSON as a value. `path` names its type where it is no resource, as in `QuestionnaireResponse.item`. */
export function typed(data: unknown, path?: string): Value {
  const [node] = compile('$this', path)(data, {}, OPTIONS);
  const [, type = ''] = (load().engine.types([node])[0] ?? '').split('.');
  return { type, value: data, node };
}

/** The names after a percent sign. It may list too many, as from inside a string. */
export function variablesIn(expression: string): string[] {
  return [...expression.matchAll(/%(?:(\w+)|`([^`]+)`|'([^']+)')/g)].map(
    (match) => match[1] ?? match[2] ?? match[3] ?? '',
  );
}

/** Such an expression needs `%questionnaire`, for the scores of answer options. */
export const usesWeights = (expression: string): boolean => /\b(weight|ordinal)\s*\(/.test(expression);

/** Runs expressions against one allowance. Make one for each request. */
export class Evaluator {
  #steps = 0;
  #milliseconds = 0;
  readonly #formUrl = `urn:uuid:${randomUUID()}`;

  /** Throws `too-costly` past a limit, and `business-rule` for an expression that is wrong or not supported. */
  evaluate(expression: string, focus: Value | undefined, variables: Variables = {}): Value[] {
    const nodes: [string, unknown][] = Object.entries(variables).map(([name, values]) => [
      name,
      values.map(({ node }) => node),
    ]);
    // weight() reads the form as plain JSON, and caches scores by its URL alone, which two versions of it share.
    const form = usesWeights(expression) ? variables.questionnaire?.[0]?.value : undefined;
    if (form) nodes.push(['questionnaire', { ...(form as object), url: this.#formUrl }]);
    const options = { ...OPTIONS, debugger: this.#count };
    load();
    this.#steps += EXPRESSION_LIMITS.stepsToStart;
    try {
      const run = this.#charged(() => compile(expression));
      timedContext.work = (): Value[] =>
        this.#charged(() => run(focus ? [focus.node] : [], Object.fromEntries(nodes), options).map(valueOf));
      const values: Value[] = TIMED.runInContext(timedContext, { timeout: EXPRESSION_LIMITS.milliseconds });
      // A primitive that has only extensions has no value.
      return values.filter(({ value }) => value !== undefined && value !== null && typeof value !== 'function');
    } catch (cause) {
      if (cause instanceof AnteroomError) throw cause;
      const { code, message = String(cause) } = cause as { code?: string; message?: string };
      if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw tooCostly('take too long');
      const offline = /^The asynchronous function "(\w+)"/.exec(message)?.[1];
      const reason = offline ? `${offline}() is not supported` : message.slice(0, 200);
      throw new AnteroomError('business-rule', `"${expression.slice(0, 200)}" cannot be evaluated: ${reason}`, {
        cause,
      });
    } finally {
      timedContext.work = undefined;
    }
  }

  #charged<Result>(work: () => Result): Result {
    if (this.#milliseconds > EXPRESSION_LIMITS.milliseconds) throw tooCostly('take too long');
    const started = performance.now();
    try {
      return work();
    } finally {
      this.#milliseconds += performance.now() - started;
    }
  }

  readonly #count = (_context: unknown, _focus: unknown, result: unknown, part: { type: string }): void => {
    const { steps, collection, stringLength } = EXPRESSION_LIMITS;
    const values: unknown[] = Array.isArray(result) ? result : [];
    if (part.type === 'Identifier' && JAVASCRIPT_NAMES.test(String(values[0])))
      throw new Error('that is no FHIR element');
    if (values.length > collection) throw tooCostly(`may gather ${collection} values at once`);
    this.#steps += 1 + values.length;
    if (this.#steps > steps) throw tooCostly(`may take ${steps} steps in all`);
    const length = values.reduce<number>((sum, value) => sum + (typeof value === 'string' ? value.length : 0), 0);
    if (length > stringLength) throw tooCostly(`may build text of ${stringLength} characters`);
  };
}
