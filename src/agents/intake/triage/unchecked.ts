import type { Sheet } from '../../../clinical/forms/index.js';
import { ASKED } from '../annotations.js';
import { isDanger } from '../items.js';

/** Whether a danger sign that was asked about is still open, or was skipped. */
export function hasUncheckedDanger(sheet: Sheet): boolean {
  return sheet
    .fieldsWhere(({ item, node }) => isDanger(item.linkId) && ASKED.all(node).length > 0)
    .some(({ node }) => node.answer?.[0]?.valueBoolean === undefined);
}
