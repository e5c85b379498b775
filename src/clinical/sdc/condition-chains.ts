import type { Questionnaire } from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { itemsOf } from '../forms/index.js';
import { SDC_LIMITS } from './limits.js';

/** Whether an item is enabled is decided by recursion through its conditions and parents, so their depth is limited. */
export function checkConditionChains(form: Questionnaire): void {
  const items = itemsOf(form);
  const restsOn = new Map(
    items.map(({ linkId, enableWhen = [] }) => [linkId, enableWhen.map(({ question }) => question)]),
  );
  for (const parent of items) for (const { linkId } of parent.item ?? []) restsOn.get(linkId)?.push(parent.linkId);
  const lengths = new Map<string, number>();
  const lengthFrom = (linkId: string, before: number): number => {
    const known = lengths.get(linkId);
    if (before + (known ?? 0) > SDC_LIMITS.conditionChain) {
      throw new AnteroomError(
        'too-costly',
        `A chain of items that enable each other may be ${SDC_LIMITS.conditionChain} long.`,
      );
    }
    if (known !== undefined) return known;
    lengths.set(linkId, 0);
    const length = (restsOn.get(linkId) ?? []).reduce(
      (most, other) => Math.max(most, 1 + lengthFrom(other, before + 1)),
      0,
    );
    lengths.set(linkId, length);
    return length;
  };
  for (const { linkId } of items) lengthFrom(linkId, 0);
}
