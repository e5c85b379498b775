// Whether this is a visit without a symptom. The form leaves SOCRATES out for as long as it is.
import type { Sheet } from '../../../clinical/forms/index.js';
import { ASKING } from '../annotations.js';
import { isEstablished } from '../findings.js';
import { LINK } from '../items.js';
import type { Merging } from './merging.js';

export const isSymptomFree = (sheet: Sheet): boolean => sheet.values(LINK.symptomFree).length > 0;

export function settleVisitKind(merging: Merging): void {
  const { sheet, heard } = merging;
  const marker = sheet.field(LINK.symptomFree);
  if (!marker) return;
  const hasSymptom = merging.findings('symptom').some(isEstablished);
  const statesPurpose = heard.updates.some((update) => update.type === 'answer' && update.linkId === LINK.purpose);
  if (!hasSymptom && statesPurpose && merging.isAsking(LINK.complaint))
    return sheet.setAnswers(marker, [{ valueBoolean: true }]);

  const saysYes = merging.isAsking(LINK.anySymptom) && heard.intent === 'yes';
  if (!isSymptomFree(sheet) || !(hasSymptom || saysYes)) return;
  sheet.setAnswers(marker, []);
  // They have said what brings them in, so the question is put its other way.
  const complaint = sheet.field(LINK.complaint);
  if (complaint && !hasSymptom) ASKING.set(complaint.node, { state: 'rephrased' });
}
