import type { Parameters, ParametersParameter, Resource } from '@medplum/fhirtypes';
import { AnteroomError } from '../../../core/errors.js';
import { audited } from '../audit/trail.js';
import { isJsonObject, stringifyJson } from '../json.js';
import type { Operation } from '../operation.js';
import { noticeOf, outcomeOf } from '../outcome.js';
import { ID } from '../references.js';
import { checkQuery, type QueryPairs } from '../search/criteria.js';
import { single } from '../search/request.js';
import { SessionRepository } from '../session-repository.js';
import { notFound } from '../storage/read.js';
import type { Session } from '../storage/session.js';
import { refuseInvalid, validateResource } from '../validation/validate.js';
import { allowOnly, type FhirReply, type FhirRequest, methodNotAllowed, typeInPath } from './message.js';
import { everything } from './search.js';

/** Where an operation was called. */
interface Target {
  type?: string;
  id?: string;
}

/** An operation as the router sees it. The built-in ones work on the request itself. */
export interface RoutedOperation extends Omit<Operation, 'run'> {
  /** Whether it answers on every type. */
  onEveryType?: boolean;
  answer(session: Session, request: FhirRequest, target: Target): Promise<FhirReply>;
}

function parametersIn(body: unknown): Record<string, unknown>[] | undefined {
  if (!isJsonObject(body) || body.resourceType !== 'Parameters') return undefined;
  return Array.isArray(body.parameter) ? body.parameter.filter(isJsonObject) : [];
}

/** The request with its body's simple parameters moved into its query. */
function asQuery(request: FhirRequest): FhirRequest {
  const pairs = (parametersIn(request.body) ?? []).flatMap(({ name, ...values }): QueryPairs =>
    Object.entries(values).flatMap(([key, value]) =>
      key.startsWith('value') ? [[String(name), String(value)] as const] : [],
    ),
  );
  return { ...request, query: [...request.query, ...pairs] };
}

async function validate(session: Session, given: FhirRequest, { type, id }: Target): Promise<FhirReply> {
  const request = asQuery(given);
  allowOnly(request, ['profile', 'mode']);
  single(request.query, 'mode', /^(create|update|profile)$/, 'create, update or profile');
  const profile = single(request.query, 'profile');
  const { site } = session;
  const known = [`http://hl7.org/fhir/StructureDefinition/${type}`, ...site.profilesOf(typeInPath(type))];
  // A claim to another publisher's profile is passed over, and "valid" would then be untrue.
  if (profile && !known.includes(profile.split('|')[0] ?? '')) {
    throw new AnteroomError(
      'not-supported',
      `This server does not know the profile ${profile.slice(0, 200)} for ${type}.`,
    );
  }
  const wrapped = parametersIn(request.body)?.find(({ name }) => name === 'resource')?.resource;
  const body = wrapped ?? (type === 'Parameters' || !parametersIn(request.body) ? request.body : undefined);
  const resource = body ?? (id && (await new SessionRepository(session).read(typeInPath(type), id)));
  if (!isJsonObject(resource) || resource.resourceType !== type) {
    throw new AnteroomError('invalid', `$validate needs a ${type}, as the body or as the parameter "resource".`);
  }
  const issues = validateResource(resource);
  if (issues.length === 0 && site.checkProfiles) {
    const { meta, ...valid } = resource as unknown as Resource;
    const claiming = { ...valid, meta: profile ? { ...meta, profile: [...(meta?.profile ?? []), profile] } : meta };
    issues.push(...(await site.checkProfiles(claiming, session)));
  }
  return {
    status: 200,
    body: JSON.stringify(
      issues.length > 0 ? outcomeOf('error', 'invalid', issues) : noticeOf('The resource is valid.'),
    ),
  };
}

const BUILT_IN: RoutedOperation[] = [
  {
    code: 'validate',
    definition: 'http://hl7.org/fhir/OperationDefinition/Resource-validate',
    onEveryType: true,
    levels: ['type', 'instance'],
    affectsState: false,
    answer: validate,
  },
  {
    code: 'everything',
    definition: 'http://hl7.org/fhir/OperationDefinition/Patient-everything',
    resourceType: 'Patient',
    levels: ['instance'],
    affectsState: false,
    answer: (session, request, { id = '' }) => everything(session, asQuery(request), id),
  },
];

function inputOf({ body, query }: FhirRequest): { parameters: Parameters; resource?: Resource } {
  checkQuery(query);
  const fromQuery = query.map(([name, valueString]): ParametersParameter => ({ name, valueString }));
  const isEmpty = body === undefined || (isJsonObject(body) && Object.keys(body).length === 0);
  if (!isEmpty) refuseInvalid(validateResource(body, { allowEmptyLists: true }));
  const given = isEmpty ? undefined : (body as Resource);
  if (given?.resourceType !== 'Parameters')
    return { parameters: { resourceType: 'Parameters', parameter: fromQuery }, resource: given };
  return { parameters: { ...given, parameter: [...(given.parameter ?? []), ...fromQuery] } };
}

function routed(operation: Operation): RoutedOperation {
  return {
    ...operation,
    answer: (session, request, { type, id }) =>
      audited(session, 'operation', request.path.join('/'), async (touch) => {
        if (id) touch({ reference: `${type}/${id}`, patients: type === 'Patient' ? [id] : [] });
        const result = await operation.run({
          repository: new SessionRepository(session),
          id,
          request,
          ...inputOf(request),
        });
        return 'statusUrl' in result
          ? { status: 202, location: result.statusUrl }
          : { status: 200, body: stringifyJson(result) };
      }),
  };
}

export const routedOperations = (operations: Operation[]): RoutedOperation[] => [
  ...operations.map(routed),
  ...BUILT_IN,
];

/** Answers a request whose last segment is `$code`. */
export function operationInteraction(
  session: Session,
  request: FhirRequest,
  operations: RoutedOperation[],
): Promise<FhirReply> {
  const { method, path } = request;
  const [type, id] = path.slice(0, -1);
  const level = (['system', 'type', 'instance'] as const)[path.length - 1];
  const resourceType = type === undefined ? undefined : typeInPath(type);
  const operation = operations.find(
    ({ code, levels, ...on }) =>
      `$${code}` === path.at(-1) &&
      levels.some((one) => one === level) &&
      (!resourceType || on.onEveryType || on.resourceType === resourceType),
  );
  if (!operation)
    throw new AnteroomError('not-found', `There is no operation ${path.at(-1)?.slice(0, 64)} at this address.`);
  if (method !== 'POST' && (operation.affectsState || (method !== 'GET' && method !== 'HEAD')))
    throw methodNotAllowed(request);
  if (id !== undefined && !ID.test(id)) throw notFound(`This ${type}`);
  return operation.answer(session, request, { type, id });
}
