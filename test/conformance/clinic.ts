// Made-up visits that together make the server emit every kind of resource, played over HTTP as the pages would.
// The profile tests and the HAPI judge (test/interop) both look at what they leave behind.
import { readdirSync } from 'node:fs';

const FULL_HISTORY = {
  opening: "My left knee has been hurting for five days and I've got a cough. My temperature was 38.2. No rash.",
  'socrates.site': 'On the inner side',
  'socrates.onset': 'Since Sunday',
  'socrates.character': 'A dull ache',
  'socrates.radiation': 'Down to my shin',
  'socrates.associations': 'I feel tired',
  'socrates.timing': 'It comes and goes',
  'socrates.exacerbating': 'Not sure',
  'socrates.relieving': 'Skip',
  'socrates.severity': '6',
  'sample.events': 'I moved house',
  'sample.allergies': 'Penicillin gives me hives, and I am allergic to zorblax berries',
  'sample.medications': 'Metformin 500 mg twice a day. I stopped lisinopril. I might be on aspirin.',
  'sample.history': 'Asthma. I had pneumonia in 2011. I had my appendix out in 2004. I had a tonsillectomy.',
  'sample.family': 'My mother had breast cancer',
  smoking: 'I used to smoke',
};

const SECOND_VISIT = {
  opening: 'Stomach ache since yesterday, and a temperature of 101.3 F',
  'sample.allergies': 'No allergies',
  'sample.medications': 'I stopped metformin',
};

const EDITS = [
  { action: 'add', kind: 'condition', status: 'present', text: 'A heart murmur as a child' },
  { action: 'add', kind: 'family-history', status: 'present', text: 'Early hearing loss', detail: 'a godparent' },
  { action: 'write-section', section: 'history', text: 'Asthma since school, <well> controlled & reviewed yearly.' },
];

/** What staff and patients do. `clinician` is a token with `user/*.cruds`. */
export function clinicAt(origin, clinician) {
  const replies = {};

  async function call(path, body, bearer = clinician) {
    const response = await fetch(origin + path, {
      headers: { authorization: `Bearer ${bearer}`, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }

  async function operate(target, code, ...parameter) {
    const body = { resourceType: 'Parameters', ...(parameter.length > 0 && { parameter }) };
    const reply = await call(`/fhir/${target}/$${code}`, body);
    (replies[code] ??= []).push(reply);
    return reply;
  }

  async function register(given, gender, birthDate) {
    const name = [{ given: [given], family: 'Example' }];
    return `Patient/${(await call('/fhir/Patient', { resourceType: 'Patient', name, gender, birthDate })).id}`;
  }

  /** Answers by linkId, and "No" to anything else, until the interview ends or `turns` run out. */
  async function interview(patient, answers, { turns = 100, parameters = [] } = {}) {
    const { parameter } = await operate(patient, 'start-intake', ...parameters);
    const pass = parameter.find(({ name }) => name === 'token').valueString;
    let text = answers.opening;
    for (let turn = 1; turn <= turns; turn++) {
      const { status, asks, choices } = await call('/api/intake/turns', { id: String(turn), text }, pass);
      if (status !== 'asking') break;
      const linkId = asks[0]?.linkId;
      text = answers[linkId] ?? (['review', 'alcohol'].includes(linkId) ? choices[0] : 'No');
    }
    return parameter.find(({ name }) => name === 'task').valueReference.reference;
  }

  async function reviewAndSign(task, edits = []) {
    const path = `/api/reviews/${task.split('/')[1]}`;
    let review = await call(path);
    const settlements = review.conflicts.map(({ id }) => ({ action: 'settle', conflict: id, choice: 'use-intake' }));
    const drops = review.facts.filter(({ value }) => value === FULL_HISTORY['sample.events']);
    for (const edit of [...settlements, ...drops.map(({ id }) => ({ action: 'drop', fact: id })), ...edits]) {
      review = await call(`${path}/edits`, { draftVersion: review.draftVersion, edit });
    }
    await operate(task, 'sign', { name: 'draftVersion', valueString: review.draftVersion });
  }

  return { replies, call, operate, register, interview, reviewAndSign };
}

/** Gives what the operations answered, by their code. */
export async function playClinic(origin, { clinician, administrator }) {
  const clinic = clinicAt(origin, clinician);
  const { replies, call, operate, register, interview, reviewAndSign } = clinic;
  const reason = { name: 'reason', valueString: 'It was filed under the wrong visit.' };

  const ilse = await register('Ilse', 'female', '1989-04-12');
  const encounter = await call('/fhir/Encounter', {
    resourceType: 'Encounter',
    status: 'planned',
    class: { system: 'http://terminology.hl7.org/CodeSystem/v3-ActCode', code: 'AMB' },
    subject: { reference: ilse },
  });
  const parameters = [{ name: 'encounter', valueReference: { reference: `Encounter/${encounter.id}` } }];
  const first = await interview(ilse, FULL_HISTORY, { parameters });
  await reviewAndSign(first, EDITS);
  const second = await interview(ilse, SECOND_VISIT);
  await reviewAndSign(second);
  await operate(second, 'retract', reason);
  await operate(first, 'retract', reason);

  const bram = await register('Bram', 'male', '1957-09-30');
  const emergency = await interview(bram, { opening: 'A crushing pain in my chest, and I am sweating' });
  await operate(emergency, 'reject', reason);
  const unfinished = await interview(bram, { opening: 'Blorp frizzle wump', complaint: 'Headache' }, { turns: 4 });
  await operate(unfinished, 'new-link');
  await reviewAndSign(await interview(bram, { opening: 'My back hurts' }, { turns: 3 }));

  await call('/api/admin/users', { username: 'nkemi', name: 'Nora Kemi', role: 'nurse' }, administrator);

  const more = new URL('visits/', import.meta.url);
  for (const file of readdirSync(more))
    await (await import(new URL(file, more))).play({ ...clinic, origin, administrator });
  return replies;
}
