import type { Coding, Questionnaire, Resource } from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { Evaluator } from '../fhirpath/index.js';
import { extensionsOf, sdcExtension } from '../forms/index.js';
import { variableNameOf } from '../forms/assemble.js';
import { SDC_LIMITS } from './limits.js';

/** The record, as the caller may see it. */
export interface Records {
  /** Answers `Type?search` with a searchset Bundle, and `Type/id` with the resource. */
  get(url: string): Promise<Resource>;
  /** The codes of a value set, where they are known. */
  codings(valueSet: string): Promise<Coding[] | undefined>;
}

export interface Environment {
  records: Records;
  /** The resources behind a launch context. It throws where there are none. */
  launchContext(name: string): Promise<Resource[]>;
  now: Date;
}

/** The resource types of each launch context that a form declares, by name. */
export function launchContextsOf(form: Questionnaire): Map<string, string[]> {
  return new Map(
    extensionsOf(form, sdcExtension('launchContext')).map((context) => [
      variableNameOf(context) ?? '',
      extensionsOf(context, 'type').flatMap(({ valueCode }) => valueCode ?? []),
    ]),
  );
}

/** One operation on one form: what it may read, what it has spent, and what it has to report. */
export class FormRun {
  readonly form: Questionnaire;
  readonly environment: Environment;
  readonly evaluator = new Evaluator();
  readonly warnings = new Set<string>();
  readonly #fetched = new Map<string, Promise<Resource>>();

  constructor(form: Questionnaire, environment: Environment) {
    this.form = form;
    this.environment = environment;
  }

  get(url: string): Promise<Resource> {
    const known = this.#fetched.get(url);
    if (known) return known;
    if (this.#fetched.size >= SDC_LIMITS.queries) {
      throw new AnteroomError('too-costly', `A form may make ${SDC_LIMITS.queries} queries.`);
    }
    const fetched = this.environment.records.get(url);
    this.#fetched.set(url, fetched);
    return fetched;
  }

  /** Turns a fault of the form into a warning. A limit that is passed, or an outage, still ends the operation. */
  async attempt<Result>(consequence: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof AnteroomError) || ['too-costly', 'transient'].includes(error.code)) throw error;
      this.warnings.add(`${consequence}: ${error.message}`);
      return undefined;
    }
  }
}

/** Names the place in the form where `work` failed. */
export async function at<Result>(place: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (!(cause instanceof AnteroomError)) throw cause;
    throw new AnteroomError(cause.code, `${place}: ${cause.message}`, { cause });
  }
}
