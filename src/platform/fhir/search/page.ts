import type { Permission } from '../../auth/access.js';
import { PLAN_EACH_TIME } from '../../store/index.js';
import { countAuditEvents, findAuditEvents } from '../audit/search.js';
import { compartmentPaths } from '../definitions/compartment.js';
import { grantsOf, type Session } from '../storage/session.js';
import { type Page, type Version, withContent, withinReplyLimit } from '../storage/version.js';
import { Conditions, referencesById, type Subject, subjectAt, tableOf } from './conditions.js';
import type { Criterion } from './criteria.js';
import { Keyset, type SortColumn } from './keyset.js';
import { indexedStart, valuesTest } from './predicates.js';
import { criteriaTypeOf, type Search, type SortKey } from './request.js';

/** How few rows a criterion is likely to match; 0 if it may match a share of the whole table. */
function selectivity(criterion: Criterion): number {
  if (criterion.kind === 'compartment') return 2;
  if (criterion.kind !== 'values' || criterion.negated) return 0;
  const { parameter, values } = criterion;
  if (parameter.code === '_id') return 5;
  if (parameter.code === 'identifier') return values.every((value) => value.kind === 'token' && value.code) ? 4 : 0;
  if (parameter.type !== 'reference') return 0;
  const isPatient = (target: string): boolean => target.startsWith('Patient/');
  return values.every((value) => value.kind === 'reference' && value.targets.some(isPatient)) ? 3 : 1;
}

/** The patients that the caller is confined to, as a criterion. */
function confinement(session: Session, { types }: Search, permission: Permission): Criterion[] {
  const patients = types.flatMap((type) => grantsOf(session, type, permission)).map(({ patient }) => patient);
  return patients.every((patient) => patient !== undefined)
    ? [{ kind: 'compartment', patients: [...new Set(patients)] }]
    : [];
}

/** A query for the keys of just those resources that meet a selective criterion. */
function keysMeeting(conditions: Conditions, types: readonly string[], criterion: Criterion): string {
  const { statement } = conditions;
  const byReference = (references: string[]): string =>
    `select key from resources where ${statement.oneOf('reference', references)}`;
  if (criterion.kind === 'compartment') {
    const patients = criterion.patients.map((id) => `Patient/${id}`);
    const paths = types.flatMap(compartmentPaths).map(({ name }) => name);
    const members = `${statement.oneOf('target', patients)} and ${statement.oneOf('path', paths)}`;
    return `select key from search_references where ${members} union ${byReference(patients)}`;
  }
  const { parameter, values } = criterion as Extract<Criterion, { kind: 'values' }>;
  if (parameter.code === '_id') return byReference(referencesById(types, values));
  const test = `${conditions.onPaths(parameter, 'i')} and ${valuesTest(statement, values, 'i')}`;
  return `select distinct key from ${tableOf(parameter, values[0])} i where ${test}`;
}

/**
 * The `from` and `where` of a search. One that names a patient, a reference or an identifier starts there by
 * construction, so that its time depends on that chart's size, and not on the table's or on fresh statistics.
 */
function matching(
  session: Session,
  conditions: Conditions,
  search: Search,
  permission: Permission,
): { subject: Subject; clauses: string } {
  const { types, criteria } = search;
  const [start] = [...criteria, ...confinement(session, search, permission)]
    .filter(selectivity)
    .sort((first, second) => selectivity(second) - selectivity(first));
  const subject = start ? { row: 'r', key: 'chosen.key', chosen: true } : subjectAt('r', false);
  const rest = conditions.all(
    subject,
    criteriaTypeOf(types),
    criteria.filter((criterion) => criterion !== start),
  );
  const from = start
    ? `(${keysMeeting(conditions, types, start)} offset 0) chosen, lateral (select * from resources where key = chosen.key offset 0) r`
    : 'resources r';
  return {
    subject,
    clauses: `from ${from} where not r.deleted and ${conditions.reachAmong(subject, types, permission)} and ${rest}`,
  };
}

function sortColumn(conditions: Conditions, subject: Subject, { parameter, descending }: SortKey): SortColumn {
  if (parameter.code === '_id') return { sql: 'r.reference', type: 'text', descending };
  if (parameter.code === '_lastUpdated') return { sql: 'r.last_updated', type: 'timestamptz', descending };
  const row = conditions.statement.alias();
  const table = tableOf(parameter);
  const value = {
    search_tokens: `${row}.code`,
    search_references: `${row}.target`,
    search_strings: indexedStart(row),
    search_ranges: descending ? `${row}.high` : `${row}.low`,
  }[table];
  const sql = `(select ${descending ? 'max' : 'min'}(${value}) ${conditions.rowsOf({ ...subject, chosen: true }, parameter, row)})`;
  return { sql, type: table === 'search_ranges' ? 'float8' : 'text', descending, nullable: true };
}

/** One page of the matches that are within the caller's reach. Ties, and an unsorted search, go by order of creation. */
export async function findPage(session: Session, search: Search, permission: Permission = 's'): Promise<Page> {
  if (search.types[0] === 'AuditEvent') return findAuditEvents(session, search, permission);
  const conditions = new Conditions(session);
  const { statement } = conditions;
  const { subject, clauses } = matching(session, conditions, search, permission);
  const keyset = new Keyset([
    ...search.sort.map((key) => sortColumn(conditions, subject, key)),
    { sql: 'r.key', type: 'bigint', descending: search.sort.at(-1)?.descending ?? false },
  ]);
  const page = `select * from (select r.*, ${keyset.selection} ${clauses}) matches
    where ${keyset.after(statement, search.cursor)} order by ${keyset.order} limit ${search.count + 1}`;
  // Only a plan whose shape is fixed suits every value.
  const rows = await statement.run<Version>(
    session.queries,
    (subject.chosen ? '' : PLAN_EACH_TIME) + withContent(page, keyset.order),
  );
  return keyset.page(rows, withinReplyLimit(rows, search.count));
}

export async function countMatches(session: Session, search: Search): Promise<number> {
  if (search.types[0] === 'AuditEvent') return countAuditEvents(session, search);
  const conditions = new Conditions(session);
  const { clauses } = matching(session, conditions, search, 's');
  const [row] = await conditions.statement.run<{ count: string }>(
    session.queries,
    `${PLAN_EACH_TIME}select count(*) ${clauses}`,
  );
  return Number(row?.count);
}
