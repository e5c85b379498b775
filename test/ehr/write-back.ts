import { messageOf } from '../support/clinic.js';
import { allergy, visit } from './hospital.js';
import { answerWith } from './stand-ins/index.js';
import { noteOf, postsTo, succeeded, writeOf } from './world.js';

const STORY =
  'I have a cough. I am allergic to penicillin, which gives me a rash. I am allergic to latex. I have asthma. I take metformin.';

export function writeBack(world) {
  test.each(['epic', 'oracle'])(
    '%s gets the note, and only the allergies and problems that are ticked',
    async (kind) => {
      const ehr = world[kind];
      const context = ehr.admit('Arne Pohl');
      const intake = await (await world.open(ehr, context)).tell(STORY);
      await intake.trySend().expect(409);
      await intake.sign();
      const before = ehr.requests.length;
      const ledger = await intake.send(/penicillin|asthma/i);

      expect(ledger.writes.map(({ kind: what, state }) => `${what} ${state}`).toSorted()).toEqual([
        'allergy sent',
        'allergy unsent',
        'note sent',
        'problem sent',
      ]);
      expect(ehr.requests.slice(before).filter((request) => request.startsWith('POST'))).toEqual([
        'POST /DocumentReference',
        'POST /AllergyIntolerance',
        'POST /Condition',
      ]);
      const [note] = ehr.chart(context.patient, 'DocumentReference');
      expect(note.context.encounter).toEqual([{ reference: `Encounter/${context.encounter}` }]);
      expect(noteOf(ledger)).toMatchObject({ location: `DocumentReference/${note.id}`, by: 'Maren Holt' });
      expect(ehr.notes(context.patient)[0]).toMatch(/cough[^]*metformin[^]*Maren Holt/i);
      expect(ehr.chart(context.patient, 'AllergyIntolerance')).toMatchObject([
        {
          code: { text: expect.stringMatching(/penicillin/i) },
          reaction: [{ manifestation: [{ text: expect.stringContaining('rash') }] }],
        },
      ]);

      expect(writeOf(await intake.send(/latex|penicillin/i), /latex/i).state).toBe('sent');
      expect(
        ['DocumentReference', 'AllergyIntolerance'].map((type) => ehr.chart(context.patient, type).length),
      ).toEqual([1, 2]);
    },
  );

  test('the note holds the triage result, and says that no clinician has confirmed it', async () => {
    const { oracle } = world;
    const context = oracle.admit('Bodo Reich');
    const app = await world.open(oracle, context);
    const intake = await app.tell('I have an itchy rash on my arm');
    await intake.say('Finish now');
    await intake.sign();
    const { department, urgency } = succeeded(await app.api.get(`/api/referrals/${intake.taskId}`)).referral;
    await intake.send();
    expect(oracle.notes(context.patient)[0]).toContain(
      `Triage\n${department.name}, urgency: ${urgency}. Proposed by Anteroom, and not confirmed`,
    );
  });

  test("without an encounter, Epic's note is held until the clinician picks one of this patient's", async () => {
    const { epic } = world;
    const { encounter: _none, ...context } = epic.admit('Cord Wolf', [visit('Telephone', '2026-04-20T10:00:00Z')]);
    const app = await world.open(epic, context);
    const intake = await app.signed('I have a cough. I have asthma.');
    const held = await intake.send(/asthma/i);
    expect([noteOf(held).state, held.picksEncounter, writeOf(held, /asthma/i).state]).toEqual(['held', true, 'sent']);

    const refusal = await intake.trySend({ encounter: epic.admit('Someone Else').encounter });
    expect([refusal.status, messageOf(refusal)]).toEqual([422, 'That is not an encounter of this patient.']);
    expect(epic.notes(context.patient)).toEqual([]);
    const { encounters } = succeeded(await app.api.get('/api/ehr/launch/encounters'));
    expect(encounters.map(({ label }) => label)).toEqual(['Telephone', 'Office visit']);
    expect(noteOf(await intake.send(/^$/, { encounter: encounters[0].id })).state).toBe('sent');
    expect(epic.chart(context.patient, 'DocumentReference')[0].context.encounter[0].reference).toBe(
      `Encounter/${encounters[0].id}`,
    );
  });

  test('Oracle needs no encounter', async () => {
    const { encounter: _none, ...context } = world.oracle.admit('Dirk Haas');
    expect(noteOf(await (await (await world.open(world.oracle, context)).signed()).send()).state).toBe('sent');
  });

  test('what a vendor cannot take stays in the note, and cannot be ticked', async () => {
    const { epic } = world;
    const context = epic.admit('Egon Kern');
    const intake = await (await world.open(epic, context)).tell('I have a cough. I have no allergies.');
    await intake.edit({ action: 'add', kind: 'condition', status: 'present', text: 'A tricky left heel' });
    await intake.sign();
    const barred = (await intake.ledger()).writes.filter(({ state }) => state === 'barred');
    expect(barred.map(({ detail }) => detail)).toEqual([
      expect.stringMatching(/Record this in Lakeside Epic/),
      expect.stringMatching(/has no code/),
    ]);
    await intake.trySend({ ticked: [barred[0].id] }).expect(409);
    expect(epic.notes(context.patient)).toEqual([]);
  });

  test('an allergy that reached the chart during the review is not added twice', async () => {
    const { oracle } = world;
    const context = oracle.admit('Fritz Link');
    const intake = await (await world.open(oracle, context)).signed('I have a cough. I am allergic to latex.');
    oracle.add(allergy('LATEX')({ reference: `Patient/${context.patient}` }));
    expect(writeOf(await intake.send(/latex/i), /latex/i).state).toBe('present');
    expect(oracle.chart(context.patient, 'AllergyIntolerance')).toHaveLength(1);
  });

  test('"no known allergies" goes only into a list that is known to be empty', async () => {
    const { oracle } = world;
    const context = oracle.admit('Gerd Auer');
    const intake = await (await world.open(oracle, context)).signed('I have a cough. I have no allergies.');
    const sent = async () => writeOf(await intake.send(/no known/i), /no known/i);
    const before = postsTo(oracle, 'AllergyIntolerance');
    oracle.once('GET AllergyIntolerance', answerWith(500));
    expect(await sent()).toMatchObject({
      state: 'failed',
      detail: expect.stringContaining('did not give its allergies'),
    });
    const latex = oracle.add(allergy('Latex')({ reference: `Patient/${context.patient}` }));
    expect(await sent()).toMatchObject({ state: 'failed', detail: expect.stringContaining('lists Latex') });
    expect(postsTo(oracle, 'AllergyIntolerance')).toBe(before);
    latex.clinicalStatus.coding[0].code = 'inactive';
    expect((await sent()).state).toBe('sent');
  });

  test('an allergy that was left unticked at one visit is offered at the next, and one that was sent is not', async () => {
    const { epic } = world;
    const app = await world.open(epic, epic.admit('Hugo Ernst'));
    await (await app.signed(STORY)).send(/penicillin/i);
    const ledger = await (await app.signed(STORY)).ledger();
    expect([/latex/i, /penicillin/i].map((label) => writeOf(ledger, label).state)).toEqual(['unsent', 'sent']);
  });

  test('an intake that is signed on the staff pages shows there that it waits, and every write is audited', async () => {
    const { oracle, site } = world;
    const app = await world.open(oracle, oracle.admit('Ingo Beck'));
    const intake = await app.tell('I have a cough');
    const atDesk = intake.from({ site, api: await site.as('user/*.cruds', 'Practitioner/colleague') });
    await atDesk.sign();
    expect(await atDesk.ledger()).toMatchObject({ canSend: false, writes: [{ kind: 'note', state: 'unsent' }] });
    expect(messageOf(await atDesk.trySend().expect(403))).toMatch(/from the patient's chart/);
    expect(noteOf(await intake.send()).state).toBe('sent');
    const trail = await (await world.admin()).get(`/fhir/AuditEvent?patient=${app.view.patient.id}&_count=200`);
    expect(trail.text).toContain(`Write-back to ${oracle.id}`);
  });
}
