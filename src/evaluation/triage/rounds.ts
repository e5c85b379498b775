// One case through the Recipient, the Inquirer and the Department agent, with parts switched off for an ablation.
import { hearMessage } from '../../agents/intake/index.js';
import type { Models } from '../../agents/model/index.js';
import {
  type Department,
  type History,
  inquire,
  type InquiryQuestion,
  MOST_ROUNDS,
  personIn,
  readHistory,
  triage,
  type TriageOptions,
  type Urgency,
} from '../../agents/triage/index.js';
import { BASE_LANGUAGE, type Status } from '../../clinical/language/index.js';
import type { TriageCase } from './cases.js';

export interface Variant extends Omit<TriageOptions, 'models'> {
  name: string;
  /** Without it, the agents get the dialogue as one raw text. */
  structured?: boolean;
}

export const FULL: Variant = { name: 'Full system' };
export const ABLATIONS: Variant[] = [
  { name: 'No structured history', structured: false },
  { name: 'No inquiry guidance', guidance: false },
  { name: 'No comparison rules', comparisons: false },
  { name: 'No guidance or rules', guidance: false, comparisons: false },
];

export interface Answer {
  reply: string;
  status: Status;
  /** It says more than yes or no. */
  tells: boolean;
}

export type Respond = (question: InquiryQuestion, language: string) => Answer | Promise<Answer>;

export interface Exchange extends Answer {
  id: string;
  question: string;
}

export interface Proposal {
  department?: Department;
  urgency: Urgency;
  reasons: string[];
}

export interface Inquiry {
  /** One a round, until the inquiry ends. */
  proposals: Proposal[];
  exchanges: Exchange[];
}

export interface Desk {
  directory: Department[];
  models?: Models;
}

async function structuredHistory(one: TriageCase, exchanges: Exchange[], models?: Models): Promise<History> {
  const text = [one.text, ...exchanges.filter(({ tells }) => tells).map(({ reply }) => reply)].join('\n');
  const answers = Object.fromEntries(exchanges.map(({ id, status }) => [id, status]));
  return { ...(await hearMessage({ ...one, text }, models)), answers };
}

function rawHistory(one: TriageCase, exchanges: Exchange[], models?: Models): History {
  const text = [one.text, ...exchanges.map(({ question, reply }) => `${question} ${reply}`)].join('\n');
  // The built-in ranking cannot do without its reader. A model is given the words alone.
  return { ...readHistory(text, personIn(one)), ...(models?.serves('triage') && { findings: [], details: [] }) };
}

async function propose(history: History, { directory, models }: Desk, variant: Variant): Promise<Proposal> {
  const {
    departments: [best],
    urgency,
  } = await triage(history, directory, { ...variant, models });
  return { department: best?.department, urgency, reasons: best?.reasons.map(({ text }) => text) ?? [] };
}

/** With nobody to respond there is one round. */
export async function playRounds(one: TriageCase, desk: Desk, variant: Variant, respond?: Respond): Promise<Inquiry> {
  const { directory, models } = desk;
  const { proposals, exchanges }: Inquiry = { proposals: [], exchanges: [] };
  for (;;) {
    const history = await (variant.structured === false ? rawHistory : structuredHistory)(one, exchanges, models);
    proposals.push(await propose(history, desk, variant));
    // As in the interview, an alarm ends the questions.
    if (!respond || proposals.length === MOST_ROUNDS || history.redFlags.length > 0) break;
    const asked = Object.fromEntries(exchanges.map(({ id }): [string, Status] => [id, 'uncertain']));
    const { question } = await inquire({ ...history, answers: { ...asked, ...history.answers } }, directory, {
      ...variant,
      models,
    });
    if (!question) break;
    const language = history.accounts[0]?.language ?? BASE_LANGUAGE;
    const text = question.text[language] ?? question.text[BASE_LANGUAGE] ?? '';
    exchanges.push({ id: question.id, question: text, ...(await respond(question, language)) });
  }
  return { proposals, exchanges };
}

/** What the agents make of the opening and the hidden history together. */
export async function proposeFromAll(one: TriageCase, history: string, desk: Desk): Promise<Proposal> {
  return propose(await hearMessage({ ...one, text: `${one.text}\n${history}` }, desk.models), desk, FULL);
}
