import { AnteroomError } from '../../../core/errors.js';
import type { Session } from '../storage/session.js';
import { bundleInteraction } from './bundle.js';
import { type FhirReply, type FhirRequest, methodNotAllowed, typeInPath } from './message.js';
import { operationInteraction, type RoutedOperation } from './operations.js';
import { historyInteraction, readInteraction } from './read.js';
import { searchSystem, searchType } from './search.js';
import type { Dispatch } from './transaction.js';
import { isWrite, writeInteraction } from './write.js';

function reading(
  session: Session,
  request: FhirRequest,
  [first, id, third, versionId, ...rest]: string[],
): Promise<FhirReply> {
  if (first === undefined) return searchSystem(session, request);
  if (first === '_history' && id === undefined) return historyInteraction(session, request);
  const type = typeInPath(first);
  if (id === undefined) return searchType(session, request, type);
  if (third === undefined)
    return id === '_history' ? historyInteraction(session, request, type) : readInteraction(session, request, type, id);
  if (third === '_history' && id !== '' && rest.length === 0) {
    return versionId === undefined
      ? historyInteraction(session, request, type, id)
      : readInteraction(session, request, type, id, versionId);
  }
  if (type === 'Patient' && versionId === undefined) return searchType(session, request, typeInPath(third), id);
  throw new AnteroomError('not-found', 'No FHIR interaction has this address.');
}

/** Every FHIR interaction, by method and path. A bundle's entries come through here as HTTP requests do. */
export function createRouter(operations: RoutedOperation[]): Dispatch {
  return async function dispatch(session: Session, request: FhirRequest): Promise<FhirReply> {
    const { method, path } = request;
    const isReading = method === 'GET' || method === 'HEAD';
    if (path.at(-1)?.startsWith('$')) return operationInteraction(session, request, operations);
    if (path.at(-1) === '_search' && (isReading || method === 'POST'))
      return reading(session, request, path.slice(0, -1));
    if (isReading) return reading(session, request, path);
    if (isWrite(request)) return writeInteraction(session, request);
    if (method === 'POST' && path.length === 0) return bundleInteraction(session, request, dispatch);
    throw methodNotAllowed(request);
  };
}
