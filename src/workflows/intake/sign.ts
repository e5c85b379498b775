import type { Bundle, Resource } from '@medplum/fhirtypes';
import {
  chartEntries,
  type Charting,
  fill,
  noteAsText,
  noteDocument,
  reviewedResponse,
  SOURCE,
} from '../../agents/intake/index.js';
import { AnteroomError } from '../../core/errors.js';
import { type Repository, WORKFLOW_OWNED } from '../../platform/fhir/index.js';
import { CHART_TYPES } from './chart-on-file.js';
import { type Draft, isOutdated, refreshDraft, requireVersion } from './draft.js';
import { amendHeadline, asClinician, bundleOf } from '../worklist/index.js';
import { readSignature, readTargets, recordSignature, type Target } from './provenance.js';
import type { IntakeService } from './service.js';
import { atStage, type IntakeTask, partId, patientIdOf, requireOpen, stageOf } from './task.js';

function requireSettled(draft: Draft, { access }: Repository): void {
  const mayRead = CHART_TYPES.every((type) => access.grants(type, 'r').length > 0);
  const conflicts = draft.conflicts
    .filter(({ settled }) => !settled)
    .map(
      ({ patientSays, chartSays }) =>
        `Settle a conflict first.${mayRead ? ` The patient reports: ${patientSays}. Against that: ${chartSays}.` : ''}`,
    );
  const outdated = draft.sections
    .filter((section) => isOutdated(section, draft))
    .map(({ title }) => `The facts behind “${title}” changed after you rewrote it. Save it again, or reset it.`);
  const [first, ...others] = [...conflicts, ...outdated];
  if (first) throw new AnteroomError('conflict', first, { issues: [first, ...others].map((message) => ({ message })) });
}

const owned = <T extends Resource>(resource: T): T => ({
  ...resource,
  meta: { ...resource.meta, security: [...(resource.meta?.security ?? []), WORKFLOW_OWNED] },
});

async function writeFacts(
  { content }: IntakeService,
  repository: Repository,
  draft: Draft,
  charting: Charting,
): Promise<Target[]> {
  const accepted = draft.disagreements.filter(({ settled }) => settled === 'use-intake');
  const stated = new Set([
    ...draft.known.keys(),
    ...accepted.filter(({ replacesFact }) => replacesFact).map(({ fact }) => fact),
  ]);
  const targets: Target[] = [];
  for (const { answer, resource } of chartEntries(draft.kept, charting, content.terminology)) {
    if (stated.has(answer.id ?? '')) continue;
    const engines = SOURCE.all(answer).map(({ engine, prompt }) => ({ engine, prompt }));
    targets.push({ resource: await repository.create(owned(resource)), engines });
  }
  // Two new allergies both end one "no allergies".
  const changed = [...draft.enriched, ...accepted.flatMap(({ amended }) => amended ?? [])];
  const amended = new Map(changed.map((one) => [`${one.resourceType}/${one.id}`, one]));
  for (const resource of amended.values()) {
    targets.push({ resource: await repository.update(resource, { ifMatch: resource.meta?.versionId }), engines: [] });
  }
  return targets;
}

/** Writes the chart in one transaction. Signing again writes nothing, and answers with what the first signature wrote. */
export function sign(
  service: IntakeService,
  repository: Repository,
  taskId: string,
  draftVersion?: string,
): Promise<Bundle> {
  const { content, clock } = service;
  return asClinician(repository, taskId, ['intake'], async (task, transaction, clinician) => {
    if (stageOf(task) !== 'signed') requireOpen(task);
    await transaction.read('Patient', patientIdOf(task));
    const draft = await refreshDraft(service, transaction, task);
    requireVersion(draft, draftVersion);
    if (stageOf(task) === 'signed') {
      const signature = await readSignature(transaction, task);
      return bundleOf(service, repository, [...(await readTargets(transaction, signature)), signature]);
    }
    if (stageOf(task) === 'invited' && draft.edits.length === 0) {
      throw new AnteroomError('business-rule', 'There is nothing to sign: the patient has not answered yet.');
    }
    requireSettled(draft, repository);

    const at = clock();
    const charting: Charting = { ...draft.charting, clinician: { reference: clinician.reference } };
    const { title, phrases } = content.noteWording;
    const text = `${title}\n\n${noteAsText(draft.sections)}\n\n${fill(phrases.signed, { name: clinician.name, time: at.toISOString() })}\n`;
    const response = await transaction.update(
      owned({ ...reviewedResponse(draft.kept, charting), id: partId(taskId, 'reviewed') }),
    );
    const note = await transaction.create(owned(noteDocument(title, text, charting, at.toISOString())));
    const authors = new Map(draft.sections.map(({ engine, prompt }) => [engine, { engine, prompt }]));
    const targets: Target[] = [
      { resource: note, engines: [...authors.values()] },
      { resource: response, engines: [] },
      ...(await writeFacts(service, transaction, draft, charting)),
    ];
    const signature = await recordSignature(
      transaction,
      { task, targets, clinician: clinician.reference, clinic: service.settings.clinicName, at },
      [response, ...[...draft.known.values()].map(({ resource }) => resource)],
      content,
    );
    await transaction.update({
      ...task,
      ...atStage('signed', at),
      owner: charting.clinician,
      relevantHistory: [{ reference: `Provenance/${signature.id}` }],
      output: [{ type: { text: 'Note' }, valueReference: { reference: `DocumentReference/${note.id}` } }],
    });
    await amendHeadline(transaction, task, { closed: { by: clinician.name, at: at.toISOString() } });
    return bundleOf(service, repository, [...targets.map(({ resource }) => resource), signature]);
  });
}

/** Closes an intake without writing anything to the chart. */
export function reject(
  service: IntakeService,
  repository: Repository,
  taskId: string,
  reason: string,
): Promise<IntakeTask> {
  return asClinician(repository, taskId, ['intake', 'triage'], async (task, transaction, clinician) => {
    requireOpen(task);
    const at = service.clock();
    await refreshDraft(service, transaction, task);
    await amendHeadline(transaction, task, { closed: { by: clinician.name, at: at.toISOString(), reason } });
    return transaction.update({ ...task, ...atStage('rejected', at), owner: { reference: clinician.reference } });
  });
}
