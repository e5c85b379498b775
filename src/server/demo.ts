// The demo clinic: made-up patients, played through the same workflow as real ones.
import type { AllergyIntolerance, Patient } from '@medplum/fhirtypes';
import { z } from 'zod';
import { terminologyCode } from '../agents/intake/index.js';
import { readContent } from '../core/content.js';
import { accessFor, issueToken } from '../platform/auth/index.js';
import { readPass } from '../platform/auth/intake-passes.js';
import type { Repository } from '../platform/fhir/index.js';
import { accessOfPass, inviteAgain, sign, startIntake, submitTurn } from '../workflows/intake/index.js';
import { readWorklist } from '../workflows/worklist/index.js';
import type { Services } from './services.js';

const DEMO_PATIENT = z.strictObject({
  id: z.string(),
  name: z.tuple([z.string(), z.string()]),
  gender: z.enum(['female', 'male']),
  birthDate: z.iso.date(),
  opening: z.string().optional(),
  answers: z.record(z.string(), z.string()).default({}),
  allergiesOnFile: z.array(z.string()).default([]),
  signed: z.boolean().default(false),
});

const DEMO_CLINIC = z.strictObject({ patients: z.array(DEMO_PATIENT), invited: DEMO_PATIENT });

type DemoPatient = z.output<typeof DEMO_PATIENT>;

const CLINICIAN = {
  username: 'demo-clinician',
  name: 'Demo Clinician',
  role: 'clinician',
  practitionerId: 'demo-clinician',
} as const;
const ADMINISTRATOR = { username: 'demo-admin', name: 'Demo Administrator', role: 'administrator' } as const;

async function register({ intake }: Services, clinician: Repository, patient: DemoPatient): Promise<void> {
  const {
    id,
    name: [given, family],
    gender,
    birthDate,
  } = patient;
  await clinician.update<Patient>({
    resourceType: 'Patient',
    id,
    name: [{ given: [given], family }],
    gender,
    birthDate,
  });
  for (const allergen of patient.allergiesOnFile) {
    const { coding, term } = intake.content.terminology.get(allergen);
    await clinician.create<AllergyIntolerance>({
      resourceType: 'AllergyIntolerance',
      clinicalStatus: terminologyCode('allergyintolerance-clinical', 'active', 'Active'),
      code: { coding: [coding], text: term },
      patient: { reference: `Patient/${id}` },
    });
  }
}

async function play(
  { intake, fhir, clock }: Services,
  clinician: Repository,
  { id, opening, answers, signed }: DemoPatient,
): Promise<void> {
  if (!opening) return;
  const { taskId, token } = await startIntake(intake, clinician, id);
  const pass = await readPass(clinician.queries, 'token', token, clock());
  const asPatient = fhir.repositoryFor(accessOfPass(pass), clinician);
  const { choices } = intake.content.wording;
  let view = await submitTurn(intake, asPatient, pass, { id: 'opening', text: opening });
  while (view.status === 'asking') {
    const linkId = view.asks[0]?.linkId ?? '';
    const text = answers[linkId] ?? (linkId === 'review' ? choices.correct : choices.no);
    view = await submitTurn(intake, asPatient, pass, { id: String(view.turn), text });
  }
  if (signed) await sign(intake, clinician, taskId);
}

/** Adds whichever demo patients are missing, and returns what to print for a newcomer. */
export async function openDemoClinic(services: Services): Promise<string> {
  const { auth, clock, db, fhir, intake, settings } = services;
  const { patients, invited } = readContent('examples/demo-clinic.yaml', DEMO_CLINIC);
  const user = { reference: `Practitioner/${CLINICIAN.practitionerId}`, role: CLINICIAN.role, name: CLINICIAN.name };
  const clinician = fhir.repositoryFor(accessFor({ clientId: 'anteroom-demo', user, scopes: ['user/*.cruds'] }));
  for (const patient of [...patients, invited]) {
    await clinician.transaction(async (transaction) => {
      if (await transaction.find('Patient', patient.id)) return;
      await register(services, transaction, patient);
      // No transaction may wait for a model, so the built-in engine reads these.
      await play(
        { ...services, intake: { ...intake, content: { ...intake.content, models: undefined } } },
        transaction,
        patient,
      );
    });
  }

  const { id, name, birthDate } = invited;
  const waiting = (await readWorklist(intake, clinician)).find(
    ({ patient, stage }) => patient.id === id && ['invited', 'answering'].includes(stage),
  );
  const { link } = await (waiting
    ? inviteAgain(intake, clinician, waiting.taskId)
    : startIntake(intake, clinician, id));
  const token = await issueToken(db, { scope: 'system/*.rs', clock });
  const charted = patients.find(({ signed }) => signed)?.id;
  return `
The demo clinic is open. Everyone in it is made up, and its data is in ${settings.dataDir}

Sign in as the clinician (the link works once):
  ${await auth.createSignInLink(CLINICIAN)}

Be the patient, ${name.join(' ')}, born ${birthDate}:
  ${link}

Read a signed chart as an EHR would (the token lasts an hour):
  curl -H "Authorization: Bearer ${token}" "${settings.baseUrl}/fhir/AllergyIntolerance?patient=${charted}"

Manage users and apps as the administrator (the link works once):
  ${await auth.createSignInLink(ADMINISTRATOR)}
`;
}
