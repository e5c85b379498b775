// HAPI's validator takes an answer's id for its value when it tests a condition, and fails. So where a condition tests
// an answer that we recorded, its id is stored in an extension.
import type { QuestionnaireResponseItem } from '@medplum/fhirtypes';
import { CANONICAL_BASE } from '../../core/canonical.js';
import type { Answer } from './answer.js';
import { extensionOf, ownExtension, setExtensions } from './extensions.js';

const ANSWER_ID = ownExtension('answer-id');

export function stowIds(nodes: QuestionnaireResponseItem[] = [], tested: Set<string>): void {
  for (const { linkId, item, answer: answers = [] } of nodes) {
    stowIds(item, tested);
    for (const answer of answers) {
      stowIds(answer.item, tested);
      const isOurs = answer.extension?.some(({ url }) => url.startsWith(CANONICAL_BASE));
      if (!answer.id || !isOurs || !tested.has(linkId)) continue;
      setExtensions(answer, ANSWER_ID, [{ valueString: answer.id }]);
      delete answer.id;
    }
  }
}

export function restoreId(answer: Answer): void {
  const id = extensionOf(answer, ANSWER_ID)?.valueString;
  if (!id) return;
  answer.id = id;
  setExtensions(answer, ANSWER_ID, []);
}
