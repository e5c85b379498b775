import type { Resource } from '@medplum/fhirtypes';
import type { Permission } from '../../auth/access.js';
import { patientsOf } from '../definitions/compartment.js';
import { CLINICAL_STAFF_ONLY, hasMark } from '../marks.js';
import type { Session } from '../storage/session.js';
import { Conditions, type Subject } from './conditions.js';
import type { Criterion } from './criteria.js';
import { indexRows } from './index-rows.js';

/**
 * Whether a valid resource, stored or not, is within the caller's reach and meets the criteria. It runs the SQL of a
 * search over the resource's own index rows, so that the two cannot disagree.
 */
export async function resourceMatches(
  session: Session,
  resource: Resource,
  permission: Permission,
  criteria: Criterion[] = [],
): Promise<boolean> {
  const { fhirBase, clock } = session.site;
  const conditions = new Conditions(session);
  const { statement } = conditions;
  const subject: Subject = { row: 'r', key: 'null', chosen: true, unsaved: indexRows(resource, fhirBase) };
  const row = [
    `${statement.bind(`${resource.resourceType}/${resource.id}`)} as reference`,
    `${statement.bind(resource.meta?.lastUpdated ?? clock().toISOString(), 'timestamptz')} as last_updated`,
    `${statement.bind(patientsOf(resource, fhirBase), 'text[]')} as patients`,
    `${statement.bind(hasMark(resource, CLINICAL_STAFF_ONLY), 'boolean')} as staff_only`,
  ];
  const test = `${conditions.reach(subject, resource.resourceType, permission)} and ${conditions.all(subject, resource.resourceType, criteria)}`;
  return (await statement.run(session.queries, `select 1 from (select ${row.join(', ')}) r where ${test}`)).length > 0;
}
