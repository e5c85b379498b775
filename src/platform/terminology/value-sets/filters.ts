import type { ValueSetComposeIncludeFilter } from '@medplum/fhirtypes';
import { RE2JS } from 're2js';
import { SNOMED } from '../../../core/canonical.js';
import { AnteroomError } from '../../../core/errors.js';
import { beyondFragment, type CodeSystemIndex, hierarchyIn } from '../code-systems/code-system.js';
import { either, fullMask, type Mask, maskOf, without } from '../code-systems/mask.js';
import { LIMITS } from '../limits.js';
import { conceptMask, evaluateEcl, referenceSetMembers } from './ecl.js';

type Filter = ValueSetComposeIncludeFilter;

const refusal = (message: string): AnteroomError => new AnteroomError('not-supported', message, { status: 422 });
const listIn = (value: string): string[] => value.split(',').map((one) => one.trim());

/** RE2 runs in linear time, so no value set's pattern can stall the server. */
function matcher(pattern: string): (value: string) => boolean {
  if (pattern.length > LIMITS.patternLength) {
    throw new AnteroomError('too-costly', `A regex filter may have at most ${LIMITS.patternLength} characters.`);
  }
  try {
    const compiled = RE2JS.compile(pattern);
    return (value) => compiled.matches(value);
  } catch (cause) {
    throw new AnteroomError('business-rule', `The regex filter cannot be used: ${(cause as Error).message}`, { cause });
  }
}

async function byHierarchy(system: CodeSystemIndex, { op, value }: Filter): Promise<Mask> {
  const { up, down } = hierarchyIn(system);
  const focus = await conceptMask(system, value);
  if (op === 'generalizes') return either(focus, up.closure(focus));
  const below = down.closure(focus);
  if (op === 'descendent-of') return without(below, focus);
  return op === 'is-a' ? either(focus, below) : without(fullMask(system.size), either(focus, below));
}

/** The concepts that have one of these values, or any value at all. */
async function having(system: CodeSystemIndex, property: string, values?: string[]): Promise<Mask> {
  const named = async (): Promise<Mask> =>
    values
      ? maskOf(
          system.size,
          (await system.positionsOf(values)).filter((position) => position !== undefined),
        )
      : fullMask(system.size);
  if (property === 'code' || property === 'concept') return named();
  if (property === 'parent') return hierarchyIn(system).down.step(await named());
  if (property === 'child') return hierarchyIn(system).up.step(await named());
  if (property === 'inactive' && values)
    return system.inactive.map((flag) => Number(values.includes(String(flag === 1))));
  return system.having(known(system, property), values ?? (() => true));
}

function known(system: CodeSystemIndex, property: string): string {
  if (system.properties.has(property)) return property;
  if (!system.complete) throw beyondFragment(system, `the property ${property}`);
  throw refusal(`${system.url} has no property ${property} to filter by.`);
}

/** The concepts that pass one filter of a value set. `spend` counts work against the request's limit. */
export async function applyFilter(system: CodeSystemIndex, filter: Filter, spend: () => void): Promise<Mask> {
  const { property, op, value } = filter;
  const isOnCode = property === 'concept' || property === 'code';
  const others = (mask: Mask): Mask => without(fullMask(system.size), mask);
  spend();
  if (system.url === SNOMED) {
    if (property === 'constraint' && op === '=') return evaluateEcl(system, value, spend);
    if (property === 'expressions' && value === 'false') return fullMask(system.size);
    if (property === 'concept' && op === 'in' && !value.includes(',')) {
      const members = await referenceSetMembers(system, await conceptMask(system, value));
      if (members.includes(1)) return members;
      throw new AnteroomError('business-rule', `${value} is not a reference set that has members here.`);
    }
  }
  switch (op) {
    case '=':
      return having(system, property, [value]);
    case 'in':
      return having(system, property, listIn(value));
    case 'not-in':
      return others(await having(system, property, listIn(value)));
    case 'exists':
      return value === 'false' ? others(await having(system, property)) : having(system, property);
    case 'regex':
      return system.having(known(system, isOnCode ? 'code' : property), matcher(value));
    default:
      if (isOnCode) return byHierarchy(system, filter);
      throw refusal(`The filter ${op} applies to the property "concept", not to ${property}.`);
  }
}
