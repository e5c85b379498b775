// What a clinician must change in the EHR by hand. Neither vendor lets an app withdraw what it has filed.
import type { ResourceType } from '@medplum/fhirtypes';
import { digestOf } from '../../core/digest.js';
import type { EhrContext } from '../../platform/ehr/index.js';
import { markOf, type Write } from './ledger.js';
import type { ChangedEntry, Fact } from './signed-facts.js';
import type { Correction } from './views.js';

const NOUNS: Partial<Record<ResourceType, string>> = {
  DocumentReference: 'note',
  AllergyIntolerance: 'allergy',
  Condition: 'problem',
  MedicationStatement: 'medicine',
};

const named = (type: ResourceType, label: string): string => `the ${NOUNS[type] ?? 'entry'} “${label}”`;

/** A correction's id names its subject, and then what the EHR should say of that. */
const idOf = (subject: string, wanted: string | undefined): string => `${subject}-${digestOf([wanted])}`;
const subjectIn = (id: string): string => id.slice(0, id.lastIndexOf('-'));
const subjectOf = ({ source, attempted_at }: Write): string => digestOf([source, attempted_at.toISOString()]);

/** By subject, the correction that was made last, which tells what the EHR now says. */
type Made = Map<string, { id: string; by: string; at: string }>;

async function readMade({ db }: EhrContext, patientId: string): Promise<Made> {
  const rows = await db
    .selectFrom('ehr_correction')
    .selectAll()
    .where('patient_id', '=', patientId)
    .orderBy('done_at')
    .execute();
  return new Map(rows.map(({ id, actor, done_at }) => [subjectIn(id), { id, by: actor, at: done_at.toISOString() }]));
}

/** Whether the last thing that a clinician did about this write was to leave the EHR saying `wanted`. */
export async function isCorrected(context: EhrContext, write: Write, wanted: string | undefined): Promise<boolean> {
  return (await readMade(context, write.patient_id)).get(subjectOf(write))?.id === idOf(subjectOf(write), wanted);
}

function correctionOfWrite(write: Write, fact: Fact | undefined, made: Made): Correction[] {
  const { state, label, resource } = write;
  const isAsSent = fact?.label === label;
  if ((state !== 'sent' && state !== 'unknown') || (isAsSent && !made.has(subjectOf(write)))) return [];
  const isNote = resource.resourceType === 'DocumentReference';
  const what = named(resource.resourceType, label) + (isNote ? `, which ends with reference ${markOf(write)},` : '');
  const change = isNote ? `Add to ${what} that it should now read` : `Change ${what} to`;
  const changed = fact ? `${change} “${fact.label}”` : `Mark ${what} as entered in error`;
  const text = isAsSent ? `Put ${what} back as it was sent` : changed;
  return [
    { id: idOf(subjectOf(write), fact?.label), text: `${text}${state === 'unknown' ? ', if it was filed' : ''}.` },
  ];
}

function correctionsOfEntry(
  { id, type, before, signed, now }: ChangedEntry,
  isRetracted: boolean,
  made: Made,
): Correction[] {
  const wanted = now === undefined || now === before ? signed : now;
  const change = { id: idOf(id, wanted), text: `Change ${named(type, before)} to “${wanted}”.` };
  const isTakenBack = now === before || (now === undefined && isRetracted);
  if (!isTakenBack) return now === undefined && made.get(id)?.id !== change.id ? [] : [change];
  const text = `Put ${named(type, before)} back, if it was changed to “${signed}” because of this intake.`;
  return [{ id: idOf(id, before), text }];
}

export async function listCorrections(
  context: EhrContext,
  patientId: string,
  state: { writes: Write[]; facts: Fact[]; changedEntries: ChangedEntry[]; isRetracted: boolean },
): Promise<Correction[]> {
  const { writes, facts, changedEntries, isRetracted } = state;
  const made = await readMade(context, patientId);
  const factOf = (write: Write): Fact | undefined => facts.find(({ source }) => source === write.source);
  return [
    ...writes.flatMap((write) => correctionOfWrite(write, factOf(write), made)),
    ...changedEntries.flatMap((entry) => correctionsOfEntry(entry, isRetracted, made)),
  ].map((correction) => {
    const last = made.get(subjectIn(correction.id));
    return last?.id === correction.id ? { ...correction, done: { by: last.by, at: last.at } } : correction;
  });
}

export async function recordCorrection(
  { db, clock }: EhrContext,
  patientId: string,
  id: string,
  actor: string,
): Promise<void> {
  const done = { actor, done_at: clock() };
  await db
    .insertInto('ehr_correction')
    .values({ patient_id: patientId, id, ...done })
    .onConflict((conflict) => conflict.columns(['patient_id', 'id']).doUpdateSet(done))
    .execute();
}
