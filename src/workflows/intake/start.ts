import { randomUUID } from 'node:crypto';
import type { Encounter, Patient, Questionnaire, Reference, Task } from '@medplum/fhirtypes';
import { addHours } from 'date-fns';
import { z } from 'zod';
import {
  beginInterview,
  informantOf,
  interviewNotices,
  type ListsOnFile,
  openingOf,
} from '../../agents/intake/index.js';
import { triageFormOf } from '../../agents/intake/triage/index.js';
import { Sheet } from '../../clinical/forms/index.js';
import { AnteroomError } from '../../core/errors.js';
import { issuePass, revokePasses } from '../../platform/auth/intake-passes.js';
import type { Repository, Stored } from '../../platform/fhir/index.js';
import { requireGrant } from '../permission.js';
import { amendHeadline, isWalkIn, newTask } from '../worklist/index.js';
import { startingContext, withholdChart } from './patient.js';
import { type IntakeService, pinForm, pinSiteForm } from './service.js';
import { partId, patientIdOf, requireOpen, staffOnly, stageOf, withIntake } from './task.js';
import { communication } from './transcript.js';

export interface Invitation {
  taskId: string;
  /** Opens once the patient gives their date of birth. */
  link: string;
  /** For a caller that has identified the patient itself. */
  token: string;
  expires: Date;
}

async function invite(
  { settings, clock }: IntakeService,
  repository: Repository,
  task: Task & { id: string },
): Promise<Invitation> {
  const pass = { taskId: task.id, patientId: patientIdOf(task), expires: addHours(clock(), settings.linkHours) };
  const secret = await issuePass(repository.queries, 'link', pass);
  const token = await issuePass(repository.queries, 'token', pass);
  // A fragment reaches no server log and no Referer.
  return { taskId: task.id, link: `${settings.baseUrl}/intake/#${secret}`, token, expires: pass.expires };
}

async function encounterOf(
  repository: Repository,
  patientId: string,
  given?: string,
): Promise<Reference<Encounter> | undefined> {
  const { patient, encounter } = repository.access.caller;
  const id = given ?? (patient === patientId ? encounter : undefined);
  if (id === undefined) return undefined;
  const found = await repository.find('Encounter', id);
  if (found?.subject?.reference === `Patient/${patientId}`) return { reference: `Encounter/${id}` };
  throw new AnteroomError('business-rule', `Encounter/${id} is not an encounter of this patient.`);
}

export const MODE = z.enum(['intake', 'triage']).optional();

export interface StartOptions {
  encounterId?: string;
  questionnaire?: string;
  mode?: z.output<typeof MODE>;
  /** The lists for the patient to confirm, in place of our own chart's. */
  onFile?: ListsOnFile;
}

async function formFor(
  service: IntakeService,
  transaction: Repository,
  { mode, questionnaire }: StartOptions,
): Promise<Questionnaire> {
  if (mode !== 'triage') return questionnaire ? pinSiteForm(service, transaction, questionnaire) : service.form;
  if (questionnaire) throw new AnteroomError('invalid', 'The triage interview takes no questionnaire.');
  const form = triageFormOf(service.form);
  await pinForm(form, transaction);
  return form;
}

/** Runs in a workflow's transaction, once the caller's right to start it has been checked. */
export async function openIntake(
  service: IntakeService,
  transaction: Repository,
  patient: Stored<Patient>,
  { encounterId, questionnaire, mode = 'intake', onFile }: StartOptions,
  taskId: string = randomUUID(),
): Promise<Invitation> {
  const { content, clock } = service;
  const now = clock();
  const encounter = await encounterOf(transaction, patient.id, encounterId);
  const form = await formFor(service, transaction, { mode, questionnaire });
  const subject = { reference: `Patient/${patient.id}` };
  const task = await transaction.update<Task>({
    ...newTask(transaction, { kind: mode, stage: 'invited', patientId: patient.id, now }),
    id: taskId,
    ...(encounter && { encounter }),
  });
  const begun = beginInterview(form, await startingContext(service, transaction, patient, now, onFile), content);
  const { response } = begun;
  await transaction.update({
    ...response,
    id: partId(task.id, 'response'),
    meta: staffOnly('working-response'),
    subject,
    source: informantOf(response, subject),
    ...(encounter && { encounter }),
    authored: now.toISOString(),
  });
  await transaction.update(communication(task, { turn: 1, from: 'agent', text: openingOf(begun, content) }, now));
  await amendHeadline(transaction, task, { notices: interviewNotices(new Sheet(form, response), content) });
  return invite(service, transaction, task);
}

export async function readRegistered(repository: Repository, patientId: string): Promise<Stored<Patient>> {
  const patient = await repository.read('Patient', patientId);
  if (!isWalkIn(patient)) return patient;
  throw new AnteroomError(
    'business-rule',
    `Patient/${patientId} only stands in for a walk-in. Choose a registered patient.`,
  );
}

export function startIntake(
  service: IntakeService,
  repository: Repository,
  patientId: string,
  options: StartOptions = {},
): Promise<Invitation> {
  requireGrant(repository.access, 'Task', 'c', patientId);
  return repository
    .asWorkflow()
    .transaction(async (transaction) =>
      openIntake(service, transaction, await readRegistered(transaction, patientId), options),
    );
}

/** Makes another link to an open intake. With `replace`, its earlier links and tokens end. The answers so far stay. */
export function inviteAgain(
  service: IntakeService,
  repository: Repository,
  taskId: string,
  { replace = false } = {},
): Promise<Invitation> {
  requireGrant(repository.access, 'Task', 'c');
  return withIntake(repository, taskId, async (task, transaction) => {
    requireGrant(repository.access, 'Task', 'c', patientIdOf(task));
    requireOpen(task);
    // A link shows the answers so far to whoever holds it and knows the date of birth.
    const { clinicalStaff, caller } = repository.access;
    if (stageOf(task) !== 'invited' && !clinicalStaff && caller.user?.reference !== task.for?.reference) {
      throw new AnteroomError(
        'forbidden',
        'The patient has begun answering, so only clinical staff can make a new link.',
      );
    }
    await withholdChart(service, transaction, task, repository.access);
    if (replace) await revokePasses(transaction.queries, taskId);
    return invite(service, transaction, task);
  });
}
