// The clinician's side of an intake: reading the draft beside the transcript, and editing it.
import { z } from 'zod';
import {
  applyEdit,
  CLINICIAN,
  type FactEdit,
  findingsOf,
  headlineOf,
  type ListedFact,
  listFacts,
  RED_FLAG,
  totalUse,
} from '../../agents/intake/index.js';
import { Sheet } from '../../clinical/forms/index.js';
import type { FactKind } from '../../clinical/language/index.js';
import type { Code } from '../../clinical/terminology/index.js';
import { canonical } from '../../core/canonical.js';
import { AnteroomError } from '../../core/errors.js';
import { parseAs } from '../../core/parse.js';
import type { Permission } from '../../platform/auth/index.js';
import type { Repository } from '../../platform/fhir/index.js';
import { requireClinicalStaff, requireGrant } from '../permission.js';
import { typedText } from '../text.js';
import { CHART_TYPES } from './chart-on-file.js';
import { basisOf, type DraftSection } from './composition.js';
import { type Changes, type Draft, isOutdated, modelUseIn, noticesOf, refreshDraft, requireVersion } from './draft.js';
import { basisOfFact, type LoggedEdit } from './edit-log.js';
import { amendHeadline, bannerOf, headlineId, headlineIn } from '../worklist/index.js';
import type { IntakeService } from './service.js';
import { type IntakeTask, patientIdOf, requireOpen, stageOf, withIntake } from './task.js';
import { readTranscript } from './transcript.js';
import type { DraftEdit, ReviewFact, ReviewView } from './views.js';

const VALUE_SETS: Record<FactKind, string> = {
  symptom: canonical('ValueSet', 'symptom'),
  allergy: canonical('ValueSet', 'allergy'),
  medication: canonical('ValueSet', 'medication'),
  condition: canonical('ValueSet', 'condition'),
  procedure: canonical('ValueSet', 'procedure'),
  'family-history': canonical('ValueSet', 'condition'),
};

const MOST_EDITS = 500;
const name = typedText(500);
const status = z.enum(['present', 'absent', 'uncertain']);
const kind = z.enum(Object.keys(VALUE_SETS) as FactKind[]);

const EDIT_REQUEST = z.object({
  draftVersion: name,
  edit: z.discriminatedUnion('action', [
    z.object({ action: z.enum(['drop', 'restore', 'confirm']), fact: name }),
    z.object({ action: z.literal('set-status'), fact: name, status }),
    z.object({ action: z.literal('set-value'), fact: name, value: typedText(4000) }),
    z.object({ action: z.literal('recode'), fact: name, system: name, code: name }),
    z.object({
      action: z.literal('add'),
      kind,
      status,
      ...z.object({ system: name, code: name, text: name, detail: name }).partial().shape,
    }),
    z.object({ action: z.literal('write-section'), section: name, text: z.union([z.literal(''), typedText(20_000)]) }),
    z.object({ action: z.literal('reset-section'), section: name }),
    z.object({ action: z.literal('settle'), conflict: name, choice: z.enum(['keep-chart', 'use-intake']) }),
  ]),
});

/** A review shows the transcript, the answers and the chart, so the caller must be allowed to read each of them. */
function requireReviewer({ access }: Repository, permission: Permission, patientId?: string): void {
  requireClinicalStaff(access);
  requireGrant(access, 'Task', permission, patientId);
  for (const type of ['Patient', 'QuestionnaireResponse', 'Communication', ...CHART_TYPES])
    requireGrant(access, type, 'r', patientId);
}

const everyFact = (facts: ListedFact[]): ListedFact[] => facts.flatMap((fact) => [fact, ...everyFact(fact.parts)]);

async function viewOf(
  { content }: IntakeService,
  repository: Repository,
  task: IntakeTask,
  draft: Draft,
): Promise<ReviewView> {
  const kept = new Set(everyFact(listFacts(draft.kept, content)).map(({ id }) => id));
  const withStanding = (fact: ListedFact): ReviewFact => ({
    ...fact,
    dropped: !kept.has(fact.id),
    onChart: draft.known.has(fact.id),
    parts: fact.parts.map(withStanding),
  });
  const endings = { completed: 'confirmed', stopped: 'stopped' } as const;
  const patientId = patientIdOf(task);
  return {
    taskId: task.id,
    stage: stageOf(task),
    priority: task.priority ?? 'routine',
    patient: bannerOf(patientId, await repository.find('Patient', patientId)),
    ending: endings[draft.working.status as keyof typeof endings] ?? 'unfinished',
    draftVersion: draft.version,
    transcript: await readTranscript(repository, task.id),
    redFlags: RED_FLAG.all(draft.working).map(({ label, turn, quote }) => ({ label, evidence: { turn, quote } })),
    note: draft.sections.map((section) => {
      const { id, title, sentences, engine, prompt } = section;
      return {
        id,
        title,
        sentences,
        engine,
        prompt,
        edited: engine === CLINICIAN,
        outdated: isOutdated(section, draft),
      };
    }),
    facts: listFacts(draft.edited, content).map(withStanding),
    conflicts: draft.conflicts.map(({ id, fact, against, patientSays, chartSays, choices, settled }) => ({
      id,
      fact,
      against,
      patientSays,
      chartSays,
      choices,
      settled,
    })),
    notices: noticesOf(draft),
    modelUse: totalUse(modelUseIn(draft)),
    valueSets: VALUE_SETS,
    closed: headlineIn(await repository.find('Basic', headlineId(task.id))).closed,
  };
}

export function viewReview(service: IntakeService, repository: Repository, taskId: string): Promise<ReviewView> {
  requireReviewer(repository, 'r');
  return withIntake(repository, taskId, async (task, transaction) => {
    requireReviewer(repository, 'r', patientIdOf(task));
    return viewOf(service, transaction, task, await refreshDraft(service, transaction, task));
  });
}

/** The display comes from the terminology, never from the request. */
async function codeFor(
  service: IntakeService,
  repository: Repository,
  factKind: FactKind,
  system = '',
  code = '',
): Promise<Code> {
  const found = await service.lookUp(repository, VALUE_SETS[factKind], { system, code });
  if (!found)
    throw new AnteroomError('business-rule', `${system}|${code} is not a code for a fact of the kind ${factKind}.`);
  return found;
}

/** Checks an edit against the draft as it stands, and completes it for the log. */
async function toLogged(
  service: IntakeService,
  repository: Repository,
  draft: Draft,
  edit: Exclude<DraftEdit, { section: string }>,
): Promise<LoggedEdit> {
  const { content } = service;
  if (edit.action === 'settle') {
    if (draft.conflicts.some(({ id }) => id === edit.conflict)) return edit;
    throw new AnteroomError('not-found', `The draft has no conflict with the id ${edit.conflict}.`);
  }
  let logged: FactEdit | Extract<DraftEdit, { action: 'drop' | 'restore' | 'confirm' }>;
  if (edit.action === 'add') {
    if (!edit.code && !edit.text) throw new AnteroomError('invalid', 'A new fact needs a code or a text.');
    const code = edit.code && (await codeFor(service, repository, edit.kind, edit.system, edit.code));
    logged = { ...edit, ...code, fact: `e${draft.edits.length + 1}` };
  } else if (!everyFact(listFacts(draft.edited, content)).some(({ id }) => id === edit.fact)) {
    throw new AnteroomError('not-found', `The draft has no fact with the id ${edit.fact}.`);
  } else if (edit.action === 'recode') {
    const finding = findingsOf(draft.edited, content.terminology).find(({ answer }) => answer.id === edit.fact);
    if (!finding) throw new AnteroomError('business-rule', 'Only a coded fact can be recoded.');
    logged = { ...edit, ...(await codeFor(service, repository, finding.kind, edit.system, edit.code)) };
  } else {
    logged = edit;
  }
  const isRemoval = logged.action === 'drop' || logged.action === 'restore';
  if (!isRemoval) applyEdit(new Sheet(draft.edited.form, draft.edited.response), logged as FactEdit, content);
  return { ...logged, basis: basisOfFact(draft.answers, logged.fact, content) } as LoggedEdit;
}

function rewritten(draft: Draft, edit: Extract<DraftEdit, { section: string }>): DraftSection[] {
  const fresh = draft.builtIn.find(({ id }) => id === edit.section);
  if (!fresh) throw new AnteroomError('not-found', `The note has no section with the id ${edit.section}.`);
  const others = draft.sections.filter(({ id }) => id !== fresh.id);
  if (edit.action === 'reset-section') return others;
  const sentences = edit.text ? [{ text: edit.text, cites: [] }] : [];
  return [...others, { ...fresh, sentences, engine: CLINICIAN, basis: basisOf(fresh) }];
}

export function editDraft(
  service: IntakeService,
  repository: Repository,
  taskId: string,
  body: unknown,
): Promise<ReviewView> {
  requireReviewer(repository, 'u');
  const { draftVersion, edit } = parseAs(EDIT_REQUEST, body, 'The edit is not valid');
  return withIntake(repository, taskId, async (task, transaction) => {
    requireReviewer(repository, 'u', patientIdOf(task));
    requireOpen(task);
    const draft = await refreshDraft(service, transaction, task);
    requireVersion(draft, draftVersion);
    if (draft.edits.length >= MOST_EDITS)
      throw new AnteroomError('too-costly', `A draft takes ${MOST_EDITS} edits at most.`);
    const changes: Changes =
      'section' in edit
        ? { edits: draft.edits, sections: rewritten(draft, edit) }
        : { edits: [...draft.edits, await toLogged(service, transaction, draft, edit)], sections: draft.sections };
    const changed = await refreshDraft(service, transaction, task, () => changes);
    await amendHeadline(transaction, task, { complaints: headlineOf(changed.kept, service.content).complaints });
    return viewOf(service, transaction, task, changed);
  });
}
