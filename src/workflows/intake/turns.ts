// The patient's side of an intake: opening the link, seeing where it stands, and taking a turn.
import type { QuestionnaireResponse } from '@medplum/fhirtypes';
import { z } from 'zod';
import { noticeOf, promptOf, takeTurn, turnOf, type TurnResult } from '../../agents/intake/index.js';
import { Sheet } from '../../clinical/forms/index.js';
import { AnteroomError } from '../../core/errors.js';
import { parseAs } from '../../core/parse.js';
import type { Access } from '../../platform/auth/index.js';
import { type IntakePass, issuePass, tryLink } from '../../platform/auth/intake-passes.js';
import type { Repository, Stored } from '../../platform/fhir/index.js';
import { typedText } from '../text.js';
import { contextOf } from './patient.js';
import { recordProgress } from './progress.js';
import { type IntakeService, pinnedForm } from './service.js';
import { type IntakeTask, isOpen, partId, readIntakeTask, withIntake } from './task.js';
import { communication, messageId, readTranscript } from './transcript.js';
import type { IntakeView, TurnRequest } from './patient-views.js';

const LONGEST_MESSAGE = 4000;
const MOST_TURNS = 300;

const TURN_REQUEST = z.object({
  id: typedText(200),
  text: typedText(LONGEST_MESSAGE),
  turn: z.int().min(1).optional(),
});

/** The patient as the audit trail names them. A pass grants no FHIR access: it reaches this workflow alone. */
export function accessOfPass({ patientId }: IntakePass): Access {
  const user = { reference: `Patient/${patientId}`, role: 'patient' } as const;
  return {
    caller: { clientId: 'anteroom-intake', user, patient: patientId, scopes: [] },
    grants: () => [],
    clinicalStaff: false,
  };
}

/** Exchanges a link and the right date of birth for a token. */
export async function openLink(
  repository: Repository,
  pass: IntakePass,
  link: string,
  birthDate: string,
): Promise<string> {
  const known = (await repository.asWorkflow().read('Patient', pass.patientId)).birthDate;
  if (known?.length !== birthDate.length) {
    throw new AnteroomError(
      'business-rule',
      'The clinic does not have your full date of birth. Please ask them to add it.',
    );
  }
  await tryLink(repository.queries, link, known === birthDate);
  return issuePass(repository.queries, 'token', pass);
}

async function viewOf(
  service: IntakeService,
  repository: Repository,
  task: IntakeTask,
  response: QuestionnaireResponse,
): Promise<IntakeView> {
  const { content } = service;
  const form = await pinnedForm(service, repository, response.questionnaire);
  // Once a clinician has closed the intake, it is over for the patient too.
  const isCutShort = !isOpen(task) && response.status === 'in-progress';
  const prompt = promptOf(new Sheet(form, isCutShort ? { ...response, status: 'stopped' } : response), content);
  const messages = await readTranscript(repository, task.id);
  const latest = messages.findIndex(({ turn, from }) => turn === prompt.turn && from === 'agent');
  const isFinished = prompt.status === 'done' || prompt.status === 'stopped';
  return {
    ...prompt,
    message: isCutShort ? content.wording.closed : (messages[latest]?.text ?? ''),
    notice: noticeOf(content),
    transcript: isFinished ? [] : messages.slice(0, latest),
  };
}

export async function viewIntake(
  service: IntakeService,
  repository: Repository,
  { taskId }: IntakePass,
): Promise<IntakeView> {
  const workflow = repository.asWorkflow();
  const task = await readIntakeTask(workflow, taskId);
  return viewOf(service, workflow, task, await workflow.read('QuestionnaireResponse', partId(taskId, 'response')));
}

function refuseIfOver(
  { content: { wording } }: IntakeService,
  task: IntakeTask,
  response: QuestionnaireResponse,
): void {
  if (!isOpen(task)) throw new AnteroomError('conflict', `${wording.closed} ${wording.emergencyLine}`);
  if (turnOf(response) > MOST_TURNS) {
    throw new AnteroomError(
      'too-costly',
      `An intake takes ${MOST_TURNS} messages at most. Your answers are saved. ${wording.emergencyLine}`,
    );
  }
}

/** Stores both messages, the response and the Task at once. False if another turn got there first. */
function commit(
  service: IntakeService,
  repository: Repository,
  taskId: string,
  request: TurnRequest,
  before: Stored<QuestionnaireResponse>,
  result: TurnResult,
): Promise<boolean> {
  const { response, message } = result;
  return withIntake(repository, taskId, async (task, transaction) => {
    const latest = await transaction.read('QuestionnaireResponse', before.id);
    if (latest.meta.versionId !== before.meta.versionId) return false;
    refuseIfOver(service, task, latest);
    const now = service.clock();
    const turn = turnOf(before);
    await transaction.update(communication(task, { turn, from: 'patient', text: request.text }, now, request.id));
    await transaction.update(communication(task, { turn: turn + 1, from: 'agent', text: message }, now));
    await transaction.update({ ...response, authored: now.toISOString() });
    await recordProgress(service, transaction, task, result);
    return true;
  });
}

/**
 * Takes one turn, and answers only once it is committed. The engine runs outside the transaction, since a model
 * may take seconds; if another tab's turn lands meanwhile, this one is read again on top of it.
 */
export async function submitTurn(
  service: IntakeService,
  repository: Repository,
  pass: IntakePass,
  body: unknown,
): Promise<IntakeView> {
  // A refused message is not screened, so its refusal says whom to call.
  const request = parseAs(TURN_REQUEST, body, `${service.content.wording.emergencyLine} Your message was not accepted`);
  const { taskId, patientId } = pass;
  const workflow = repository.asWorkflow();
  const patient = contextOf(await workflow.read('Patient', patientId), service.clock());
  let answering = request.turn;
  for (;;) {
    const response = await workflow.read('QuestionnaireResponse', partId(taskId, 'response'));
    if (await workflow.find('Communication', messageId(taskId, request.id))) break;
    answering ??= turnOf(response);
    const form = await pinnedForm(service, workflow, response.questionnaire);
    const result = await takeTurn(
      { form, response, patient },
      { text: request.text, turn: answering },
      service.content,
    );
    if (await commit(service, repository, taskId, request, response, result)) break;
  }
  return viewIntake(service, repository, pass);
}
