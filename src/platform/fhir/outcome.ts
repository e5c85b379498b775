import type { OperationOutcome, OperationOutcomeIssue } from '@medplum/fhirtypes';
import type { Issue } from '../../core/errors.js';

export function outcomeOf(
  severity: OperationOutcomeIssue['severity'],
  code: OperationOutcomeIssue['code'],
  issues: Issue[],
): OperationOutcome {
  return {
    resourceType: 'OperationOutcome',
    issue: issues.map(({ message, expression }) => ({
      severity,
      code,
      details: { text: message },
      diagnostics: message,
      expression: expression === undefined ? undefined : [expression],
    })),
  };
}

export const noticeOf = (message: string): OperationOutcome => outcomeOf('information', 'informational', [{ message }]);
