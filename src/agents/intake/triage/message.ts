import { BASE_LANGUAGE, loadPack } from '../../../clinical/language/index.js';
import type { Models } from '../../model/index.js';
import {
  type Department,
  type History,
  personIn,
  readHistory,
  type Triage,
  triage,
  type TriageMessage,
  withReading,
} from '../../triage/index.js';
import { readText } from '../listen/read-text.js';

/** The Recipient on one message, with the intake's readers. A red flag does not wait for a model. */
export async function hearMessage(message: TriageMessage, models?: Models): Promise<History> {
  const history = readHistory(message.text, personIn(message));
  if (!models?.serves('conversation') || history.redFlags.length > 0 || history.hasUnknownLanguage) return history;
  const pack = loadPack(history.accounts[0]?.language ?? BASE_LANGUAGE);
  const { facts, ...reading } = await readText(message.text, history.context, { ...pack, models });
  const weighed = facts.map((fact) => ({ ...fact, doubtful: fact.doubtful ?? fact.doubt !== undefined }));
  return withReading(history, { ...reading, facts: weighed }, history.context);
}

export async function triageMessage(
  message: TriageMessage,
  directory: Department[],
  models?: Models,
): Promise<{ history: History; triage: Triage }> {
  const history = await hearMessage(message, models);
  return { history, triage: await triage(history, directory, { models }) };
}
