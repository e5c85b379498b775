import { messageOf, openClinic } from '../support/clinic.js';
import { startSite } from '../support/site.js';
import { patientApi } from './turns/patient-api.js';

let site, clinic;
beforeAll(async () => (clinic = await openClinic((site = await startSite()))));
afterAll(() => site.stop());

const said = (review) => review.transcript.filter(({ from }) => from === 'patient').map(({ text }) => text);

describe('turns', () => {
  test('the first view says who reads the answers, that nobody reads live, and whom to call', async () => {
    const view = await (await clinic.start()).view();
    expect(view).toMatchObject({ status: 'asking', progress: 0, asks: [{ linkId: 'complaint' }] });
    expect(view.message).toMatch(
      /clinical team[^]*Nobody is reading them live[^]*emergency number[^]*What brings you in/,
    );
    expect(view.message).not.toMatch(/language model/);
  });

  test('a reload resumes, and a repeated id changes nothing', async () => {
    const intake = await clinic.start();
    const view = await intake.say('I have a cough', { id: 'one' });
    expect(await intake.view()).toEqual(view);
    expect(await intake.say('I have a rash', { id: 'one' })).toEqual(view);
    const together = await Promise.all([1, 2, 3].map(() => intake.say('No', { id: 'two' })));
    expect(together.map(({ turn }) => turn)).toEqual([3, 3, 3]);
    expect(said(await intake.review())).toEqual(['I have a cough', 'No']);
  });

  test('two tabs at once lose nothing, and a late answer goes to the question that it saw', async () => {
    const intake = await clinic.start();
    await intake.say('I have a cough');
    const { turn, asks } = await intake.say('No');
    expect(asks[0].linkId).toBe('socrates.onset');
    await Promise.all(['since Monday', 'I am allergic to latex'].map((text) => intake.say(text, { turn })));
    const late = await intake.say('for two weeks', { turn });
    expect(late.message).toMatch(/moved on in another window/);
    expect(late.noted).toEqual(
      expect.arrayContaining([
        { label: 'When', text: 'for two weeks' },
        { label: 'Allergies', text: 'latex' },
      ]),
    );
    expect(said(await intake.review())).toHaveLength(5);
  });

  test.each([
    ['empty', '  \n ', /text: is empty/],
    ['huge', 'a'.repeat(4001), /longer than 4,000 characters/],
    ['with a NUL', 'cough\u0000', /control character/],
    ['not text', 7, /text: .*expected string/],
  ])('a message that is %s is refused, and nothing changes', async (_, text, cause) => {
    const intake = await clinic.start();
    const reply = await intake.send(text);
    expect([reply.status, messageOf(reply)]).toEqual([400, expect.stringMatching(cause)]);
    expect((await intake.view()).turn).toBe(1);
  });

  test('a finished intake shows no answers, and a signed one takes no more', async () => {
    const intake = await clinic.tell('I have a cough');
    const view = await intake.view();
    expect(view).toMatchObject({ status: 'stopped', noted: [], transcript: [] });
    expect(JSON.stringify(view)).not.toMatch(/cough/);
    await intake.sign();
    const reply = await intake.send('one more thing');
    expect([reply.status, messageOf(reply)]).toEqual([
      409,
      expect.stringMatching(/closed this questionnaire.*emergency/),
    ]);
  });

  test('a red flag makes the Task stat and puts it at the top of the worklist', async () => {
    await clinic.tell('I have a cough');
    const intake = await clinic.start();
    expect((await intake.say('my face is drooping and my speech is slurred')).status).toBe('emergency');
    await intake.say('please hurry');
    expect((await intake.task()).priority).toBe('stat');
    expect(JSON.stringify(await intake.task())).not.toMatch(/slurred|stroke/i);
    expect(said(await intake.review())).toContain('please hurry');
    const [top] = (await clinic.clinician.get('/api/worklist')).body.items;
    expect(top).toMatchObject({
      taskId: intake.taskId,
      priority: 'stat',
      redFlags: expect.arrayContaining([expect.stringMatching(/stroke/i)]),
    });
    const desk = await site.as('user/*.cruds', 'Practitioner/desk', 'front-desk');
    const seen = (await desk.get('/api/worklist')).body;
    expect(seen.items[0].taskId).toBe(intake.taskId);
    expect(JSON.stringify(seen)).not.toMatch(/stroke|cough/i);
  });
});

describe("the patient's link", () => {
  const open = (link, birthDate) => site.anonymous().post('/api/intake/open').send({ link, birthDate });

  test('opens with the date of birth, to that intake alone', async () => {
    const intake = await clinic.start();
    await intake.say('I have a cough');
    expect((await site.withToken(intake.link).get('/api/intake')).status).toBe(401);
    const patient = site.withToken((await open(intake.link, '1980-04-09')).body.token);
    expect((await patient.get('/api/intake')).body.turn).toBe(2);
    for (const path of [`/fhir/Patient/${intake.patientId}`, '/api/worklist', `/api/reviews/${intake.taskId}`]) {
      expect((await patient.get(path)).status).toBe(401);
    }
  });

  test('locks after five wrong dates, even when they come at once', async () => {
    const { link } = await clinic.start();
    expect(messageOf(await open(link, '1980-09-04'))).toMatch(/does not match.*4 tries left/);
    const guesses = await Promise.all([1, 2, 3, 4, 5, 6].map((day) => open(link, `1990-01-0${day}`)));
    expect(guesses.filter(({ status }) => status === 403)).toHaveLength(3);
    expect((await open(link, '1980-04-09')).status).toBe(429);
  });

  test('expires, and a new one keeps the answers and ends the old', async () => {
    const intake = await clinic.start();
    await intake.say('I have a cough');
    site.advanceClock(73 * 3600_000);
    const replies = [await open(intake.link, '1980-04-09'), await intake.send('No')];
    site.advanceClock(-73 * 3600_000);
    for (const reply of replies)
      expect([reply.status, messageOf(reply)]).toEqual([410, expect.stringMatching(/expired.*have been kept/)]);
    const desk = await site.as('user/*.cruds', 'Practitioner/desk', 'front-desk');
    expect(messageOf(await intake.operate('new-link', {}, desk))).toMatch(/only clinical staff/);
    const { parameter } = (await intake.operate('new-link')).body;
    expect((await intake.send('No')).status).toBe(401);
    const renewed = site.withToken(parameter.find(({ name }) => name === 'token').valueString);
    expect((await renewed.get('/api/intake')).body.noted[0].text).toBe('cough');
  });

  test('is given only to a caller with Task.c for that patient', async () => {
    const [own, other] = [await clinic.register(), await clinic.register()];
    const patient = await site.as('patient/*.cruds', `Patient/${own}`);
    const start = (as, id) => as.post(`/fhir/Patient/${id}/$start-intake`).send({ resourceType: 'Parameters' });
    expect([
      (await start(patient, own)).status,
      (await start(patient, other)).status,
      (await start(clinic.ehr, own)).status,
    ]).toEqual([200, 403, 403]);
  });
});

describe("a site's own Questionnaire", () => {
  const url = 'http://clinic.example/Questionnaire/travel';
  const form = {
    resourceType: 'Questionnaire',
    id: 'travel',
    url,
    status: 'active',
    contained: [
      {
        resourceType: 'ValueSet',
        id: 'means',
        name: 'Transport',
        status: 'active',
        compose: {
          include: [
            {
              system: 'http://clinic.example/means',
              concept: [
                { code: 'air', display: 'By air' },
                { code: 'sea', display: 'By sea' },
              ],
            },
          ],
        },
      },
    ],
    item: [
      { linkId: 'intro', type: 'display', text: 'These are about the last year.' },
      { linkId: '1', type: 'boolean', text: 'Have you been abroad?' },
      {
        linkId: '2',
        type: 'quantity',
        text: 'How long ago did you return?',
        enableWhen: [{ question: '1', operator: '=', answerBoolean: true }],
      },
      { linkId: '3', type: 'choice', answerValueSet: '#means' },
    ],
  };

  test('is conducted as a chat, on the version that it began with, and signed as an answer to that form', async () => {
    await (await site.as('system/*.cruds')).put('/fhir/Questionnaire/travel').send(form).expect(201);
    const intake = await clinic.start(undefined, { questionnaire: { valueCanonical: url } });
    await (
      await site.as('system/*.cruds')
    )
      .put('/fhir/Questionnaire/travel')
      .send({ ...form, contained: undefined, item: form.item.slice(0, 2) })
      .expect(200);
    expect((await intake.view()).message).toMatch(/last year.\nHave you been abroad\?$/);
    await intake.say('yes I have');
    expect((await intake.say('about 3 weeks ago')).choices).toEqual(['By air', 'By sea']);
    expect((await intake.say('the second one')).asks[0].linkId).toBe('review');
    expect((await intake.say('yes')).status).toBe('done');
    await intake.sign();
    const [response] = await intake.chart('QuestionnaireResponse');
    expect(response).toMatchObject({
      questionnaire: url,
      item: [
        { answer: [{ valueBoolean: true }] },
        { answer: [{ valueQuantity: { value: 3, code: 'wk' } }] },
        { answer: [{ valueCoding: { code: 'sea' } }] },
      ],
    });
  });

  test('that is unknown is refused by name', async () => {
    await expect(clinic.start(undefined, { questionnaire: { valueCanonical: `${url}|9` } })).rejects.toThrow(
      /404.*travel\|9/,
    );
  });
});

patientApi(() => ({ site, clinic }));
