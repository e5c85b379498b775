import { allergy, medicine } from './hospital.js';
import { loseRequest } from './stand-ins/index.js';
import { noteOf, succeeded, writeOf } from './world.js';

const REASON = { reason: 'It was filed under the wrong visit.' };
const textsOf = ({ corrections }) => corrections.map(({ text }) => text);

export function corrections(world) {
  test('a retraction lists what was sent or may have been, and nothing else, until each is corrected', async () => {
    const { epic } = world;
    const context = epic.admit('Ulf Dorn');
    const app = await world.open(epic, context);
    const intake = await app.signed('I have a cough. I am allergic to latex and to penicillin. I have asthma.');
    epic.once('POST Condition', loseRequest);
    expect(textsOf(await intake.send(/latex|asthma/i))).toEqual([]);
    succeeded(await intake.operate('retract', REASON));

    const ledger = await intake.ledger();
    const [reference] = epic.notes(context.patient)[0].match(/(?<=Anteroom reference: )\w+/);
    expect(textsOf(ledger)).toEqual([
      expect.stringMatching(new RegExp(`^Mark the note .* reference ${reference}, as entered in error.$`)),
      expect.stringMatching(/^Mark the allergy “.*latex.*” as entered in error.$/i),
      expect.stringMatching(/^Mark the problem “asthma” as entered in error, if it was filed.$/i),
    ]);
    await intake.trySend().expect(409);
    const outstanding = async () => (await app.api.get('/api/ehr/launch/closed-intakes')).body.intakes[0].outstanding;
    expect(await outstanding()).toBe(3);
    expect((await intake.markCorrected(ledger.corrections[0])).corrections[0].done.by).toBe('Maren Holt');
    expect(await outstanding()).toBe(2);
  });

  test('an amendment offers the new note, and lists the old one and each fact that changed', async () => {
    const { oracle } = world;
    const context = oracle.admit('Vito Marx');
    const intake = await (
      await world.open(oracle, context)
    ).signed('I have a cough. I am allergic to latex. I have asthma.');
    await intake.send(/latex|asthma/i);
    await intake.amend(({ facts }) => [{ action: 'drop', fact: facts.find(({ label }) => /latex/i.test(label)).id }]);

    const ledger = await intake.ledger();
    expect(textsOf(ledger)).toEqual([
      expect.stringMatching(/^Mark the note /),
      expect.stringMatching(/^Mark the allergy “.*latex/i),
    ]);
    expect([noteOf(ledger).state, writeOf(ledger, /asthma/i).state]).toEqual(['unsent', 'sent']);
    await intake.send();
    expect(oracle.notes(context.patient).map((note) => /latex/i.test(note))).toEqual([true, false]);
    expect(oracle.chart(context.patient, 'Condition')).toHaveLength(1);
  });

  test('a triage result that is overridden after the note was sent is listed', async () => {
    const { oracle } = world;
    const intake = await (await world.open(oracle, oracle.admit('Werner Foss'))).tell('I have a cough');
    await intake.say('Finish now');
    await intake.sign();
    await intake.send();
    await intake.confirmReferral({ urgency: { valueCode: 'emergency' }, reason: 'He looks unwell.' });
    expect(textsOf(await intake.ledger())).toEqual([expect.stringMatching(/^Add to the note .*urgency: emergency/)]);
  });

  test("where the patient contradicts the EHR's chart, that is settled before signing, and listed after", async () => {
    const { epic } = world;
    const context = epic.admit('Wim Sauer', [allergy('Penicillin'), medicine('Metformin 500 MG Oral Tablet')]);
    const app = await world.open(epic, context);
    const intake = await app.tell('I have a cough. I am not allergic to penicillin. I stopped metformin.');
    await intake.operate('sign').expect(409);
    for (const { id } of (await intake.review()).conflicts)
      await intake.edit({ action: 'settle', conflict: id, choice: 'use-intake' });
    await intake.sign();
    await app.chart();
    expect(textsOf(await intake.ledger()).toSorted()).toEqual([
      'Change the allergy “Penicillin” to “Penicillin (inactive)”.',
      'Change the medicine “Metformin 500 MG Oral Tablet” to “Metformin 500 MG Oral Tablet (stopped)”.',
    ]);

    epic.chart(context.patient, 'MedicationRequest')[0].status = 'stopped';
    await app.chart();
    expect(textsOf(await intake.ledger())).toEqual([expect.stringContaining('Penicillin')]);
    succeeded(await intake.operate('retract', REASON));
    expect(textsOf(await intake.ledger())).toContainEqual(
      expect.stringMatching(/^Put the medicine “Metformin.*” back/),
    );
  });

  test('a correction that was made is listed in reverse once its cause is retracted', async () => {
    const { oracle } = world;
    const app = await world.open(oracle, oracle.admit('Xeno Bach'));
    const first = await app.signed('I have a cough. I am allergic to penicillin.');
    await first.send(/penicillin/i);
    const second = await app.tell('I have a cough. I am not allergic to penicillin.');
    await second.edit({ action: 'settle', conflict: (await second.review()).conflicts[0].id, choice: 'use-intake' });
    await second.sign();
    const [ending] = (await second.ledger()).corrections;
    expect(ending.text).toMatch(/^Change the allergy .*inactive/);
    await second.markCorrected(ending);

    succeeded(await second.operate('retract', REASON));
    const { corrections: reversed } = await second.ledger();
    expect(reversed).toEqual([{ id: expect.any(String), text: expect.stringMatching(/^Put the allergy .* back/) }]);
    expect((await second.markCorrected(reversed[0])).corrections[0].done.by).toBe('Maren Holt');
  });

  test('an allergy is not taken as filed because of an entry that is waiting to be marked as an error', async () => {
    const { oracle } = world;
    const context = oracle.admit('Yann Roos');
    const app = await world.open(oracle, context);
    const first = await app.signed('I have a cough. I am allergic to latex.');
    await first.send(/latex/i);
    succeeded(await first.operate('retract', REASON));
    const second = await app.signed('I have a sore throat. I am allergic to latex.');
    expect(writeOf(await second.send(/latex/i), /latex/i)).toMatchObject({
      state: 'failed',
      detail: expect.stringContaining('entered in error'),
    });

    oracle.chart(context.patient, 'AllergyIntolerance')[0].verificationStatus.coding[0].code = 'entered-in-error';
    expect(writeOf(await second.send(/latex/i), /latex/i).state).toBe('sent');
  });

  test('a retraction that comes while the note is on its way stops the rest', async () => {
    const { oracle } = world;
    const context = oracle.admit('Zeno Kolb');
    const intake = await (await world.open(oracle, context)).signed('I have a cough. I am allergic to latex.');
    oracle.once('POST DocumentReference', ({ carryOn }) => intake.operate('retract', REASON).then(() => carryOn()));
    expect(textsOf(await intake.send(/latex/i))).toEqual([expect.stringMatching(/^Mark the note /)]);
    expect(oracle.chart(context.patient, 'AllergyIntolerance')).toEqual([]);
  });

  test('an intake that the front desk starts is compared with the chart on the staff pages too', async () => {
    const { epic, site } = world;
    const context = epic.admit('Abel Frey', [allergy('Penicillin'), allergy('Latex')]);
    const clerk = await world.open(epic, { ...context, user: epic.clerk });
    const clinician = await site.as('user/*.cruds', 'Practitioner/colleague');
    const conflictsWith = async (text) =>
      (await (await clerk.tell(`I have a cough. ${text}`)).from({ site, api: clinician }).review()).conflicts;
    expect(await conflictsWith('I am not allergic to penicillin.')).toHaveLength(1);

    // What the front desk is not shown may still be in the chart.
    epic.hidden.add(epic.chart(context.patient, 'AllergyIntolerance')[1]);
    expect(await conflictsWith('I am not allergic to latex.')).toHaveLength(1);
  });
}
