import type { Access, Grant, Permission } from './access.js';
import { type Caller, OWNER_SYSTEM, ownerOf } from './caller.js';
import { isClinicalStaff, isReading, isShared, roleLimit } from './roles.js';
import { parseScope, type ResourceScope } from './scopes.js';

/** What a scope's level allows this caller; undefined is nothing. */
function levelLimit(caller: Caller, scope: ResourceScope, type: string, permission: Permission): Grant | undefined {
  if (scope.level === 'system') return caller.user ? undefined : {};
  if (scope.level === 'user') return caller.user ? {} : undefined;
  if (!caller.patient || type === 'AuditEvent') return undefined;
  // A chart is unreadable without the practitioners, medicines and forms that it points to.
  if (isShared(type)) return isReading(permission) ? {} : undefined;
  return { patient: caller.patient };
}

/** A Subscription acts with its owner's rights and holds their secrets, so it exists for nobody else. */
function ownerLimit(caller: Caller, type: string): Grant {
  return type === 'Subscription' ? { criteria: `_tag=${OWNER_SYSTEM}|${ownerOf(caller)}` } : {};
}

/** The grant under which every limit holds, if there is one. */
function allOf(limits: (Grant | undefined)[]): Grant[] {
  if (!limits.every((limit) => limit !== undefined)) return [];
  const [patient, otherPatient] = new Set(limits.flatMap((limit) => limit.patient ?? []));
  if (otherPatient !== undefined) return [];
  const criteria = limits.flatMap((limit) => limit.criteria ?? []).join('&');
  return [{ ...(patient !== undefined && { patient }), ...(criteria && { criteria }) }];
}

/** The `fhirUser` scope lets an app read the resource of whoever signed in. */
function ownResource({ user, scopes }: Caller, type: string, permission: Permission): Grant[] {
  if (permission !== 'r' || !scopes.includes('fhirUser') || !user?.reference.startsWith(`${type}/`)) return [];
  return [{ criteria: `_id=${user.reference.slice(type.length + 1)}` }];
}

/** The one gate: scopes add up, and the user's role cuts them down. */
export function accessFor(caller: Caller): Access {
  const scopes = caller.scopes.flatMap((scope) => parseScope(scope) ?? []);
  return {
    caller,
    clinicalStaff: isClinicalStaff(caller.user?.role),
    grants(type: string, permission: Permission): Grant[] {
      if (type === 'AuditEvent' && !isReading(permission)) return [];
      const role = caller.user ? roleLimit(caller.user, type, permission) : {};
      const owner = ownerLimit(caller, type);
      const grants = scopes
        .filter((scope) => (scope.type === '*' || scope.type === type) && scope.permissions.includes(permission))
        .flatMap((scope) =>
          allOf([role, owner, levelLimit(caller, scope, type, permission), { criteria: scope.criteria }]),
        )
        .concat(ownResource(caller, type, permission));
      return grants.some((grant) => Object.keys(grant).length === 0) ? [{}] : grants;
    },
  };
}
