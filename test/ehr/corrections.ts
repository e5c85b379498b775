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
}
