import { CompiledQuery, type Kysely } from 'kysely';

/** Each connection keeps the plans of statements. This marks one whose best plan depends on its values. */
export const PLAN_EACH_TIME = '/* plan each time */ ';

/**
 * Plans that are kept must suit a table as it grows. A sequential scan that was chosen while it was small would
 * stay in use until the next ANALYZE, and compiling (JIT) costs more than any of our queries.
 */
export const PLANNER_SETTINGS = 'set enable_seqscan = off; set jit = off';

/** SQL that is put together from parts. Values reach it only through `bind`. */
export class Statement {
  readonly #values: unknown[] = [];
  #aliases = 0;

  /** Returns the placeholder that stands for `value`. */
  bind(value: unknown, type = 'text'): string {
    return `$${this.#values.push(value)}::${type}`;
  }

  /** A test that `column` holds one of `values`. */
  oneOf(column: string, values: readonly string[]): string {
    return values.length === 1
      ? `${column} = ${this.bind(values[0])}`
      : `${column} = any(${this.bind(values, 'text[]')})`;
  }

  /** A table alias that the statement has not used. */
  alias(): string {
    return `t${this.#aliases++}`;
  }

  async run<Row>(queries: Pick<Kysely<never>, 'executeQuery'>, text: string): Promise<Row[]> {
    return (await queries.executeQuery<Row>(CompiledQuery.raw(text, this.#values))).rows;
  }
}

export const allOf = (tests: string[]): string => (tests.length > 0 ? `(${tests.join(' and ')})` : 'true');
export const anyOf = (tests: string[]): string => (tests.length > 0 ? `(${tests.join(' or ')})` : 'false');
