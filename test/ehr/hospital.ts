// A stand-in that is registered at a site, with staff and patients, and a launch played over HTTP as the page plays it.
import { randomUUID } from 'node:crypto';
import { EPIC, ORACLE, startStandIn } from './stand-ins/index.js';

const active = (system) => ({
  coding: [{ system: `http://terminology.hl7.org/CodeSystem/${system}-clinical`, code: 'active' }],
});

export const allergy = (text, reaction) => (patient) => ({
  resourceType: 'AllergyIntolerance',
  clinicalStatus: active('allergyintolerance'),
  code: { text },
  patient,
  ...(reaction && { reaction: [{ manifestation: [{ text: reaction }] }] }),
});
export const medicine = (display, dose) => (subject) => ({
  resourceType: 'MedicationRequest',
  status: 'active',
  intent: 'order',
  medicationReference: { display },
  subject,
  ...(dose && { dosageInstruction: [{ text: dose }] }),
});
export const problem = (text) => (subject) => ({
  resourceType: 'Condition',
  clinicalStatus: active('condition'),
  code: { text },
  subject,
});
export const visit = (text, start) => (subject) => ({
  resourceType: 'Encounter',
  status: 'in-progress',
  type: [{ text }],
  period: { start },
  subject,
});

export const BIRTH_DATE = '1979-11-04';

export async function post(url, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

/** Up to the EHR's answer. `follow` takes the browser through its authorization page, and gives where it is sent. */
export async function authorize(
  launchUrl,
  follow = async (url) => (await fetch(url, { redirect: 'manual' })).headers.get('location'),
) {
  const { origin, pathname, searchParams } = new URL(launchUrl);
  const proof = randomUUID();
  const audience = pathname.endsWith('/patient') ? 'patient' : 'staff';
  const begun = await post(`${origin}/api/ehr/authorizations`, {
    ...Object.fromEntries(searchParams),
    audience,
    proof,
  });
  if (begun.status !== 200) throw new Error(JSON.stringify(begun.body));
  const answer = new URL(await follow(begun.body.url.replace('//localhost', '//127.0.0.1'))).search;
  return { url: begun.body.url, finish: (change) => post(`${origin}/api/ehr/launches`, { answer, proof, ...change }) };
}

/** `kind` is `epic` or `oracle`. `administrator` is a token at the site. */
export async function openHospital(kind, anteroomUrl, administrator, given = {}) {
  const ehr = await startStandIn({ epic: EPIC, oracle: ORACLE }[kind], anteroomUrl);
  const staff = (first, family) =>
    `Practitioner/${ehr.add({ resourceType: 'Practitioner', name: [{ given: [first], family }] }).id}`;
  const [doctor, nurse, clerk] = [staff('Maren', 'Holt'), staff('Yusuf', 'Demir'), staff('Pia', 'Lund')];
  const id = `${kind}-${new URL(ehr.origin).port}`;
  const registration = {
    id,
    name: kind === 'epic' ? 'Lakeside Epic' : 'Hillcrest Oracle',
    iss: ehr.iss,
    vendor: kind,
    clientId: randomUUID(),
    ...(kind === 'epic'
      ? { authentication: 'private_key_jwt' }
      : { authentication: 'secret', secret: `secret-${randomUUID()}` }),
    frameAncestors: [ehr.browserOrigin],
    clinicians: [doctor],
    nurses: [nurse],
    portalClientId: 'portal',
    cdsIssuer: ehr.origin,
    cdsJwksUrl: `${ehr.origin}/keys`,
    ...given,
  };
  const added = await post(`${anteroomUrl}/api/admin/ehrs`, registration, administrator);
  if (added.status !== 201) throw new Error(JSON.stringify(added.body));
  return Object.assign(ehr, {
    id,
    doctor,
    nurse,
    clerk,
    jwksUrl: added.body.app.jwksUrl,
    secret: registration.secret,
    clients: { [registration.clientId]: registration.authentication, portal: 'public' },
    /** A new patient whose chart holds `entries`. Gives the context of the doctor's launch, in an encounter. */
    admit(name, entries = [], details = {}) {
      const [first, family] = name.split(' ');
      const { id: patient } = ehr.add({
        resourceType: 'Patient',
        identifier: [{ type: { text: 'MRN' }, system: 'urn:oid:2.999.1', value: '204817' }],
        name: [{ use: 'official', given: [first], family }],
        gender: 'male',
        birthDate: BIRTH_DATE,
        ...details,
      });
      const [encounter] = [visit('Office visit', '2026-03-02T09:00:00Z'), ...entries].map((entry) =>
        ehr.add(entry({ reference: `Patient/${patient}` })),
      );
      return { user: doctor, patient, encounter: encounter.id };
    },
  });
}
