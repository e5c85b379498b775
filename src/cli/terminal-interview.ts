import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { Bundle, Resource } from '@medplum/fhirtypes';
import {
  beginInterview,
  chartEntries,
  type Charting,
  fill,
  informantOf,
  inLanguage,
  type IntakeContent,
  type Interview,
  loadIntakeContent,
  noteAsText,
  noteDocument,
  type NoteSection,
  noticeOf,
  type PatientContext,
  promptOf,
  PROSE_SECTION,
  requireLanguage,
  reviewedResponse,
  takeTurn,
  translateWithModel,
  writeNote,
} from '../agents/intake/index.js';
import { loadForms, Sheet } from '../clinical/forms/index.js';
import type { Settings } from '../core/settings.js';
import { printLine } from './agent-command.js';
import { modelsForCommand } from './models.js';

/** The chat goes to standard error, so that the result alone can be piped or saved. */
async function converse(interview: Interview, opening: string, content: IntakeContent): Promise<Sheet> {
  const { form } = interview;
  let { response } = interview;
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: '> ' });
  const say = (message: string): boolean => {
    const { status, choices, input } = promptOf(new Sheet(form, response), content);
    const offered = choices.length > 0 && input !== 'scale' ? `\n(${choices.join(' / ')})` : '';
    process.stderr.write(`\n${message}${offered}\n`);
    const goesOn = status === 'asking' || status === 'emergency';
    if (goesOn && process.stdin.isTTY) lines.prompt();
    return goesOn;
  };
  say(opening);
  for await (const text of lines) {
    if (!text.trim()) continue;
    if (!process.stdin.isTTY) process.stderr.write(`> ${text}\n`);
    const turn = await takeTurn({ ...interview, response }, { text }, content);
    response = turn.response;
    if (!say(turn.message)) break;
  }
  lines.close();
  return new Sheet(form, response);
}

async function draftNote(sheet: Sheet, content: IntakeContent): Promise<NoteSection[]> {
  const note = writeNote(sheet, content);
  const prose = note.find(({ id, sentences }) => id === PROSE_SECTION && sentences.length > 0);
  if (!prose || !content.models?.serves('translation')) return note;
  const { result: sentences = prose.sentences } = await translateWithModel(sheet, prose, content.models, content);
  return note.map((section) => (section === prose ? { ...prose, sentences } : section));
}

/** What signing would write, marked as preliminary since nobody has reviewed it. */
function unsignedBundle(sheet: Sheet, note: NoteSection[], { sex }: PatientContext, content: IntakeContent): Bundle {
  const newUrn = (): string => `urn:uuid:${randomUUID()}`;
  const [patient, response, now] = [newUrn(), newUrn(), new Date().toISOString()];
  const charting: Charting = { patient: { reference: patient }, response, reported: now };
  const informant = informantOf(sheet.response, charting.patient);
  const others: Resource[] = [
    noteDocument(content.noteWording.title, noteAsText(note), { ...charting, informant }, now),
    ...chartEntries(sheet, charting, content.terminology).map(({ resource }) => resource),
  ];
  return {
    resourceType: 'Bundle',
    type: 'collection',
    timestamp: now,
    entry: [
      { fullUrl: patient, resource: { resourceType: 'Patient', gender: sex ?? 'unknown' } },
      { fullUrl: response, resource: reviewedResponse(sheet, charting) },
      ...others.map((resource) => ({ fullUrl: newUrn(), resource })),
    ],
  };
}

export async function interviewInTerminal(
  patient: PatientContext,
  output: 'note' | 'fhir',
  settings: Settings,
): Promise<void> {
  const loaded = loadIntakeContent(settings.siteDir, await modelsForCommand());
  // There is no clinic here to alert.
  const content: IntakeContent = { ...loaded, rewording: () => ({ alerted: '' }) };
  const language = requireLanguage(content, patient.language ?? settings.language, 'The language');
  const form = loadForms(settings.siteDir, settings.screeners).intake;
  const { response, message } = beginInterview(form, { ...patient, language }, content);
  const spoken = inLanguage(content, language);
  const { unsure, decline, finish } = spoken.wording.choices;
  const asides = fill(spoken.wording.atAnyPoint, { subject: [unsure, decline, finish].join(' / ') });
  const opening = `${noticeOf(spoken)}\n${asides}\n\n${message}`;
  const sheet = await converse({ form, response, patient }, opening, content);
  const note = await draftNote(sheet, content);
  const result =
    output === 'fhir'
      ? JSON.stringify(unsignedBundle(sheet, note, patient, content), null, 2)
      : `\n${noteAsText(note)}`;
  await printLine(result);
}
