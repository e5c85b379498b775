import type { ResourceType } from '@medplum/fhirtypes';
import { isInPatientCompartment, type ScanOptions, type ScanPage } from '../fhir/index.js';
import { DELETED_FILE, type Line } from './files.js';
import type { ExportRequest } from './request.js';

/** One scan, and the file that its resources go to. */
export interface Step extends ScanOptions {
  type: ResourceType;
  file: string;
  /** Whether to leave out what is about no patient, such as an Observation of a room. */
  chartsOnly: boolean;
}

/** Each page of a scan by patient starts from all of those patients' resources, so a large Group goes in parts. */
const PATIENTS_PER_SCAN = 25;

function inParts(patients: string[]): string[][] {
  return Array.from({ length: Math.ceil(patients.length / PATIENTS_PER_SCAN) }, (_, at) =>
    patients.slice(at * PATIENTS_PER_SCAN, (at + 1) * PATIENTS_PER_SCAN),
  );
}

/** The scans that make up an export, in an order that is the same every time. */
export function stepsOf({ level, types, filters, patients, since }: ExportRequest): Step[] {
  const parts = patients && inParts(patients);
  return types.flatMap((type) => {
    const chartsOnly = level !== 'system' && isInPatientCompartment(type);
    const queries = filters.filter((filter) => filter.type === type).map(({ query }) => query);
    const scans = [
      ...(queries.length > 0 ? queries : [{}]).map((query) => ({ file: type, query })),
      ...(since === undefined ? [] : [{ file: DELETED_FILE, deleted: true }]),
    ];
    return ((chartsOnly && parts) || [undefined]).flatMap((part) =>
      scans.map((scan): Step => ({ ...scan, type, since, chartsOnly, patients: part })),
    );
  });
}

/** Bulk Data reports a deletion as a transaction that would make it. */
function deletionOf(url: string): string {
  return JSON.stringify({
    resourceType: 'Bundle',
    type: 'transaction',
    entry: [{ request: { method: 'DELETE', url } }],
  });
}

export function linesOf({ chartsOnly }: Step, { rows }: ScanPage): Line[] {
  return rows
    .filter(({ patients }) => !chartsOnly || patients.length > 0)
    .map(({ reference, content }) => ({ name: reference, content: content ?? deletionOf(reference) }));
}
