import type { Parameters } from '@medplum/fhirtypes';
import { AnteroomError } from '../../../core/errors.js';
import type { Catalog } from '../catalog.js';
import { type CodeSystemIndex, describeMissing, hierarchyIn, normalSystem } from '../code-systems/code-system.js';
import { maskOf } from '../code-systems/mask.js';
import { answer, type TerminologyOperation } from './definition.js';
import { agreed, type Coded, type Input, invalid } from './input.js';
import { checkNamed, codeSystemAtHand } from './target.js';

function side(input: Input, letter: 'A' | 'B'): Coded {
  const [code, coding] = [input.text(`code${letter}`), input.coding(`coding${letter}`)];
  if (coding && !code) return coding;
  if (code && !coding) return { code };
  throw invalid(`Give exactly one of the parameters code${letter} and coding${letter}.`);
}

async function outcomeOf(system: CodeSystemIndex, codes: [string, string]): Promise<string> {
  const [a, b] = await system.positionsOf(codes);
  if (a !== undefined && a === b) return 'equivalent';
  const { up } = hierarchyIn(system);
  if (a === undefined || b === undefined) {
    throw new AnteroomError('not-found', describeMissing(system, codes[a === undefined ? 0 : 1]));
  }
  if (system.hierarchyMeaning !== 'is-a') {
    const message = `The hierarchy of ${system.url} means ${system.hierarchyMeaning}, which is not subsumption.`;
    throw new AnteroomError('business-rule', message);
  }
  const isUnder = (child: number, ancestor: number): boolean =>
    up.closure(maskOf(system.size, [child]))[ancestor] === 1;
  if (isUnder(b, a)) return 'subsumes';
  return isUnder(a, b) ? 'subsumed-by' : 'not-subsumed';
}

async function run(input: Input, catalog: Catalog): Promise<Parameters> {
  const [a, b] = [side(input, 'A'), side(input, 'B')];
  const url = agreed(
    'code systems',
    ...[input.text('system'), a.system, b.system].map((one) => one && normalSystem(one)),
  );
  const version = agreed('versions', input.text('version'), a.version, b.version);
  const atHand = await codeSystemAtHand(input, catalog);
  if (atHand) checkNamed(atHand, url, version);
  else if (!url) throw invalid('Name the code system with the parameter system.');
  const system = atHand ?? (await catalog.codeSystem(url ?? '', version));
  return answer([{ name: 'outcome', valueCode: await outcomeOf(system, [a.code, b.code]) }]);
}

export const subsumes: TerminologyOperation = {
  type: 'CodeSystem',
  code: 'subsumes',
  parameters: ['codeA', 'codeB', 'system', 'version', 'codingA', 'codingB'],
  run,
};
