// Fills the server that `run` has started, and keeps the replies of its operations for the judge.
import { writeFileSync } from 'node:fs';
import { canonical, SNOMED } from '../../src/core/canonical.js';
import { clinicAt, playClinic } from '../conformance/clinic.js';

const { ANTEROOM_BASE_URL: origin, CLINICIAN_TOKEN: clinician, ADMINISTRATOR_TOKEN: administrator } = process.env;
const visits = await playClinic(origin, { clinician, administrator });

const { replies, operate, call } = clinicAt(origin, clinician);
const first = async (search) => (await call(`/fhir/${search}`)).entry[0].resource;
const signed = await first('QuestionnaireResponse?status=completed&author:missing=false');
const [{ system, code }] = (await first(`Observation?code=${SNOMED}|&category=survey`)).code.coding;
const coding = [
  { name: 'system', valueUri: system },
  { name: 'code', valueCode: code },
];
const symptoms = { name: 'url', valueUri: canonical('ValueSet', 'symptom') };

await operate('ValueSet', 'expand', symptoms, { name: 'filter', valueString: 'cough' });
await operate('ValueSet', 'validate-code', symptoms, ...coding);
await operate('CodeSystem', 'lookup', ...coding);
await operate('ConceptMap', 'translate', ...coding);
await operate('Questionnaire/intake', 'assemble');
await operate('Questionnaire/intake', 'populate', { name: 'subject', valueReference: signed.subject });
await operate(`QuestionnaireResponse/${signed.id}`, 'extract');

writeFileSync(process.env.REPLIES_FILE, JSON.stringify(Object.values({ ...visits, ...replies }).flat()));
