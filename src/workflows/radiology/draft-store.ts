// A draft as it is stored: a Bundle of the preliminary resources, and of the workings from which they follow.
import type { Binary, Bundle, Resource, Task } from '@medplum/fhirtypes';
import { type ReportContext, type ReportResources, toFhir } from '../../agents/radiology/index.js';
import { canonical } from '../../core/canonical.js';
import { digestOf } from '../../core/digest.js';
import { AnteroomError } from '../../core/errors.js';
import type { Repository, Stored } from '../../platform/fhir/index.js';
import { OWNED, partId, patientIdOf, staffOnly, type WorkflowTask } from '../worklist/index.js';
import { type Draft, reportOf } from './draft.js';
import type { ReportService } from './service.js';

const PART = 'draft';
const DIGEST_SYSTEM = canonical('NamingSystem', 'report-digest');

export interface StoredDraft {
  draft: Draft;
  bundle: Stored<Bundle>;
}

/** Letter case and line wrapping differ between two exports of one report. */
export function digestOfReport(patientId: string, text: string): string {
  return digestOf([patientId, text.toLowerCase().replace(/\s+/g, ' ').trim()], 32);
}

export function resourcesOf(
  draft: Draft,
  task: Pick<Task, 'for' | 'encounter'> & { id: string },
  signature: Pick<ReportContext, 'status' | 'issued' | 'signer'> = {},
): ReportResources {
  return toFhir(reportOf(draft), {
    id: partId(task.id, 'report'),
    text: draft.text,
    subject: task.for && { reference: task.for.reference },
    encounter: task.encounter,
    identifier: draft.accession && [draft.accession],
    effective: draft.effective,
    ...signature,
  });
}

/** Each entry stands under the address that signing would give it, so that the report's references resolve. */
export function collectionOf(
  { settings }: ReportService,
  { diagnosticReport, observations }: ReportResources,
  ...others: Resource[]
): Bundle {
  const entry = [diagnosticReport, ...observations, ...others].map((resource) => ({
    fullUrl: `${settings.baseUrl}/fhir/${resource.resourceType}/${resource.id}`,
    resource,
  }));
  return { resourceType: 'Bundle', type: 'collection', entry };
}

export async function storeDraft(
  service: ReportService,
  transaction: Repository,
  task: WorkflowTask,
  draft: Draft,
): Promise<StoredDraft> {
  const workings: Binary = {
    resourceType: 'Binary',
    id: partId(task.id, 'workings'),
    contentType: 'application/json',
    data: Buffer.from(JSON.stringify(draft)).toString('base64'),
  };
  const bundle = await transaction.update<Bundle>({
    ...collectionOf(service, resourcesOf(draft, task), workings),
    id: partId(task.id, PART),
    meta: staffOnly('radiology-draft'),
    identifier: { system: DIGEST_SYSTEM, value: digestOfReport(patientIdOf(task), draft.text) },
  });
  return { draft, bundle };
}

function draftIn(bundle: Stored<Bundle>): StoredDraft {
  const { data = '' } = (bundle.entry?.at(-1)?.resource ?? {}) as Partial<Binary>;
  return { draft: JSON.parse(Buffer.from(data, 'base64').toString()) as Draft, bundle };
}

export async function readDraft(transaction: Repository, taskId: string, version?: string): Promise<StoredDraft> {
  const bundle = await transaction.read('Bundle', partId(taskId, PART));
  if (version === undefined || version === bundle.meta.versionId) return draftIn(bundle);
  throw new AnteroomError('conflict', 'The draft has changed since you opened it. Look at it again before you go on.');
}

/** The drafts of one patient that have the same text. */
export async function findDrafts(
  transaction: Repository,
  digest: string,
): Promise<(StoredDraft & { taskId: string })[]> {
  const bundles = await transaction.searchAll('Bundle', { identifier: `${DIGEST_SYSTEM}|${digest}`, ...OWNED });
  return bundles.map((bundle) => ({ ...draftIn(bundle), taskId: bundle.id.slice(0, -`-${PART}`.length) }));
}
