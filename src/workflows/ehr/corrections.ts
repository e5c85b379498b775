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

function correctionOfWrite(write: Write, fact: Fact | undefined): Correction[] {
  const { state, label, resource } = write;
  if ((state !== 'sent' && state !== 'unknown') || fact?.label === label) return [];
  const isNote = resource.resourceType === 'DocumentReference';
  const what = named(resource.resourceType, label) + (isNote ? `, which ends with reference ${markOf(write)},` : '');
  const change = isNote ? `Add to ${what} that it should now read` : `Change ${what} to`;
  const text = fact ? `${change} “${fact.label}”` : `Mark ${what} as entered in error`;
  return [
    { id: digestOf([write.source, fact?.label]), text: `${text}${state === 'unknown' ? ', if it was filed' : ''}.` },
  ];
}

function correctionsOfEntry(
  { id, type, before, signed, now }: ChangedEntry,
  isRetracted: boolean,
  isDone: (id: string) => boolean,
): Correction[] {
  const wanted = now === undefined || now === before ? signed : now;
  const change = { id: digestOf([id, wanted]), text: `Change ${named(type, before)} to “${wanted}”.` };
  const isTakenBack = now === before || (now === undefined && isRetracted);
  if (!isTakenBack) return now === undefined && !isDone(change.id) ? [] : [change];
  const text = `Put ${named(type, before)} back, if it was changed to “${signed}” because of this intake.`;
  return [{ id: digestOf([id, 'back']), text }];
}

export async function listCorrections(
  { db }: EhrContext,
  patientId: string,
  state: { writes: Write[]; facts: Fact[]; changedEntries: ChangedEntry[]; isRetracted: boolean },
): Promise<Correction[]> {
  const { writes, facts, changedEntries, isRetracted } = state;
  const rows = await db.selectFrom('ehr_correction').selectAll().where('patient_id', '=', patientId).execute();
  const done = new Map(rows.map(({ id, actor, done_at }) => [id, { by: actor, at: done_at.toISOString() }]));
  return [
    ...writes.flatMap((write) =>
      correctionOfWrite(
        write,
        facts.find(({ source }) => source === write.source),
      ),
    ),
    ...changedEntries.flatMap((entry) => correctionsOfEntry(entry, isRetracted, (id) => done.has(id))),
  ].map((correction) => ({ ...correction, done: done.get(correction.id) }));
}

export async function recordCorrection(
  { db, clock }: EhrContext,
  patientId: string,
  id: string,
  actor: string,
): Promise<void> {
  await db
    .insertInto('ehr_correction')
    .values({ patient_id: patientId, id, actor, done_at: clock() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
