// The draft: the patient's answers with the clinician's edits replayed over them, and the note that follows.
// Replaying lets the patient go on answering during a review without either losing anything.
import { createHash } from 'node:crypto';
import type { Bundle, Composition, Parameters, QuestionnaireResponse, Resource } from '@medplum/fhirtypes';
import { z } from 'zod';
import {
  type Charting,
  dropFacts,
  fill,
  type IntakeContent,
  KIND_SECTIONS,
  MODEL_USE,
  modelNotices,
  type NoteSection,
  type RecordedUse,
  reviewedResponse,
  writeNote,
} from '../../agents/intake/index.js';
import { Sheet } from '../../clinical/forms/index.js';
import { AnteroomError } from '../../core/errors.js';
import { deepEquals } from '../../core/medplum.js';
import type { Repository, Stored } from '../../platform/fhir/index.js';
import { readParameters, stringParameters } from '../parameters.js';
import { type OnFile, readChart } from './chart-on-file.js';
import { basisOf, carryOver, composition, type DraftSection, sectionsIn } from './composition.js';
import { type LoggedEdit, replay, settlementOf } from './edit-log.js';
import { type Disagreement, reconcile, type Reconciliation } from './reconcile.js';
import { type IntakeService, pinnedForm } from './service.js';
import { type IntakeTask, isOpen, partId, patientIdOf, staffOnly } from './task.js';
import type { Conflict } from './views.js';

/** What a draft is built from, besides the patient's answers and the chart. */
export interface Changes {
  edits: LoggedEdit[];
  sections: DraftSection[];
}

type SettledDisagreement = Disagreement & Pick<Conflict, 'settled'>;

export interface Draft extends Changes, Omit<Reconciliation, 'disagreements'> {
  version: string;
  charting: Charting;
  working: QuestionnaireResponse;
  /** As the patient gave them. */
  answers: Sheet;
  /** With the edits, and still with the facts that were dropped. */
  edited: Sheet;

  /** What signing writes from. */
  kept: Sheet;
  disagreements: SettledDisagreement[];
  /** All that must be settled before signing: those, and edits that the patient has overtaken. */
  conflicts: Conflict[];
  /** The note as the built-in engine writes it from `kept`. */
  builtIn: NoteSection[];
}

export const isOutdated = (section: DraftSection, { builtIn }: Draft): boolean =>
  builtIn.some((fresh) => fresh.id === section.id && basisOf(fresh) !== section.basis);

export const modelUseIn = ({ working, sections }: Draft): RecordedUse[] => [
  ...MODEL_USE.all(working),
  ...sections.flatMap(({ use }) => use ?? []),
];

export const noticesOf = (draft: Draft): string[] => modelNotices(modelUseIn(draft));

function changesIn(bundle: Bundle | undefined): Changes {
  const resources = bundle?.entry?.flatMap(({ resource }) => resource ?? []) ?? [];
  const note = resources.find((resource): resource is Composition => resource.resourceType === 'Composition');
  const logged = resources.filter((resource): resource is Parameters => resource.resourceType === 'Parameters');
  const edits = logged.map((parameters) => readParameters(parameters, z.record(z.string(), z.string())) as LoggedEdit);
  return { edits, sections: note ? sectionsIn(note) : [] };
}

/** The note says what the clinician decided about the chart, under the section that it concerns. */
function withSettlements(
  section: NoteSection,
  settled: SettledDisagreement[],
  { noteWording: { phrases } }: IntakeContent,
): NoteSection {
  const added = settled
    .filter(
      ({ kind, settled: choice, amended }) =>
        KIND_SECTIONS[kind] === section.id && (choice === 'keep-chart' || (choice && amended)),
    )
    .map(({ fact, chartSays, patientSays, settled: choice }) => ({
      text: fill(choice === 'keep-chart' ? phrases.keptOnChart : phrases.changedOnChart, {
        chart: chartSays,
        patient: patientSays,
      }),
      cites: [fact],
    }));
  // "Not asked" would be untrue of a list whose only answer was overruled.
  return added.length > 0
    ? { ...section, sentences: [...section.sentences.filter(({ cites }) => cites.length > 0), ...added] }
    : section;
}

function build(
  answers: Sheet,
  { edits, sections }: Changes,
  chart: OnFile[],
  content: IntakeContent,
): Omit<Draft, 'version' | 'charting' | 'working'> {
  const edited = new Sheet(answers.form, answers.response);
  const { dropped, conflicts: overtaken } = replay(answers, edited, edits, content);
  const kept = new Sheet(edited.form, edited.response);
  dropFacts(kept, dropped, content);

  const { disagreements: found, ...reconciled } = reconcile(kept, chart, content);
  const disagreements = found.map((one) => ({ ...one, settled: settlementOf(edits, one.id) }));
  const overruled = disagreements.filter(({ settled }) => settled === 'keep-chart');
  dropFacts(kept, new Set(overruled.map(({ fact }) => fact)), content);

  const builtIn = writeNote(kept, content).map((section) => withSettlements(section, disagreements, content));
  const carried = builtIn.map((section) =>
    carryOver(
      section,
      sections.find(({ id }) => id === section.id),
    ),
  );
  return {
    ...reconciled,
    edits,
    sections: carried,
    answers,
    edited,
    kept,
    disagreements,
    conflicts: [...overtaken, ...disagreements],
    builtIn,
  };
}

/** A Bundle's entries need addresses, and these must not change unless the draft does. */
function stableUrn(taskId: string, position: number): string {
  const hex = createHash('sha256').update(`${taskId} ${position}`).digest('hex');
  return `urn:uuid:${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

async function store(
  repository: Repository,
  taskId: string,
  resources: Resource[],
  stored: Stored<Bundle> | undefined,
): Promise<string> {
  const entry = resources.map((resource, position) => ({ fullUrl: stableUrn(taskId, position), resource }));
  if (stored && deepEquals(stored.entry, JSON.parse(JSON.stringify(entry)))) return stored.meta.versionId;
  const bundle: Bundle = {
    resourceType: 'Bundle',
    id: partId(taskId, 'draft'),
    meta: staffOnly('intake-draft'),
    type: 'collection',
    entry,
  };
  return (await repository.update(bundle)).meta.versionId;
}

/**
 * Brings the draft up to date with the answers and the chart, with `change` made to it. Its version moves whenever
 * anything that a clinician would sign does. Call it inside `withIntake`.
 */
export async function refreshDraft(
  service: IntakeService,
  repository: Repository,
  task: IntakeTask,
  change: (changes: Changes) => Changes = (changes) => changes,
): Promise<Draft> {
  const { content } = service;
  const working = await repository.read('QuestionnaireResponse', partId(task.id, 'response'));
  const stored = await repository.find('Bundle', partId(task.id, 'draft'));
  const form = await pinnedForm(service, repository, working.questionnaire);
  const charting: Charting = {
    patient: { reference: task.for?.reference },
    encounter: task.encounter,
    response: `QuestionnaireResponse/${partId(task.id, 'reviewed')}`,
    reported: working.authored ?? working.meta.lastUpdated,
  };
  const changes = change(changesIn(stored));
  // A closed intake shows the note as it was closed, whatever the chart has become since.
  if (stored && !isOpen(task)) {
    const draft = build(new Sheet(form, working), changes, [], content);
    const kept = stored.entry?.find(({ resource }) => resource?.resourceType === 'QuestionnaireResponse')?.resource;
    return {
      ...draft,
      kept: new Sheet(form, kept as QuestionnaireResponse),
      sections: changes.sections,
      builtIn: [],
      version: stored.meta.versionId,
      charting,
      working,
    };
  }
  const draft = build(
    new Sheet(form, working),
    changes,
    await readChart(repository, patientIdOf(task), content),
    content,
  );
  const resources = [
    composition(draft.sections, charting, content.noteWording),
    reviewedResponse(draft.kept, charting),
    ...draft.edits.map(stringParameters),
  ];
  return { ...draft, version: await store(repository, task.id, resources, stored), charting, working };
}

export function requireVersion(draft: Draft, version: string | undefined): void {
  if (version === undefined || version === draft.version) return;
  throw new AnteroomError('conflict', 'The draft has changed since you opened it. Look at it again before you go on.');
}
