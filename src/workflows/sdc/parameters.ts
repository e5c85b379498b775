import type {
  OperationOutcome,
  Parameters,
  ParametersParameter,
  QuestionnaireResponse,
  Resource,
} from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { LIMITS, type OperationCall, outcomeOf } from '../../platform/fhir/index.js';

/** Refuses a parameter that is not among `single` or `repeating`, and returns the single ones by name. */
export function parametersByName(
  { parameters }: OperationCall,
  single: string[],
  repeating: string[] = [],
): Map<string, ParametersParameter> {
  const found = new Map<string, ParametersParameter>();
  for (const parameter of parameters.parameter ?? []) {
    const { name } = parameter;
    if (repeating.includes(name)) continue;
    if (!single.includes(name)) {
      const known = [...single, ...repeating].join(', ');
      throw new AnteroomError(
        'not-supported',
        `The parameter ${name.slice(0, 64)} is not supported here. These are: ${known}.`,
      );
    }
    if (found.has(name)) throw new AnteroomError('invalid', `The parameter ${name} is given twice.`);
    found.set(name, parameter);
  }
  return found;
}

/** A reference, canonical or URI, however it is typed. In a query each one is a string. */
export function addressIn(parameter: ParametersParameter): string {
  const { name, valueReference, valueCanonical, valueUri, valueUrl, valueString } = parameter;
  const address = valueReference?.reference ?? valueCanonical ?? valueUri ?? valueUrl ?? valueString;
  if (!address) throw new AnteroomError('invalid', `The parameter ${name} needs a reference or a canonical.`);
  return address;
}

/** The one response among the places where a call may give it. */
export function responseAmong(candidates: (Resource | undefined)[]): QuestionnaireResponse {
  const [response, ...more] = candidates.filter(Boolean);
  if (response?.resourceType === 'QuestionnaireResponse' && more.length === 0) return response;
  throw new AnteroomError(
    'invalid',
    'This needs one QuestionnaireResponse, as the body or as the parameter questionnaire-response.',
  );
}

function outcomeFor(warnings: Set<string>): OperationOutcome {
  const shown = [...warnings].slice(0, LIMITS.reportedIssues);
  const rest = warnings.size > shown.length ? [`There are ${warnings.size - shown.length} more warnings.`] : [];
  return outcomeOf(
    'warning',
    'incomplete',
    [...shown, ...rest].map((message) => ({ message })),
  );
}

export function resultWith(name: string, resource: Resource | undefined, warnings: Set<string>): Parameters {
  const issues = warnings.size > 0 ? [{ name: 'issues', resource: outcomeFor(warnings) }] : [];
  return { resourceType: 'Parameters', parameter: [...(resource ? [{ name, resource }] : []), ...issues] };
}
