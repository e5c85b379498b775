import { startModelServer } from '../../support/model-server.js';
import { startSite } from '../../support/site.js';
import { openReadingRoom } from './support.js';

const TEXT = 'Air tracks beneath the right cupola. Small left pneumothorax.';
const NOTHING = { side: null, severity: null, size: null, change: null, position: null, placement: null };
const FREE_AIR = { ...NOTHING, sentence: 0, quote: 'Air tracks', concept: 'pneumoperitoneum', status: 'present' };

/** Extracts one finding, and leaves every other step to the built-in engine by failing it. */
const answer = (input) => (input.sentences ? { concepts: [FREE_AIR] } : 'not JSON');

export function modelTests() {
  describe('with a model', () => {
    let model, site, room, release;
    beforeAll(async () => {
      model = await startModelServer();
      site = await startSite({ environment: model.environment });
      room = await openReadingRoom(site);
    });
    afterAll(async () => {
      await site.stop();
      model.stop();
    });
    beforeEach(() => {
      const held = new Promise((resolve) => (release = resolve));
      model.willReply(...Array(40).fill((_response, input) => held.then(() => answer(input))));
    });
    afterEach(() => release());

    async function finish() {
      release();
      await site.services.jobs.drain();
    }
    const kept = ({ findings }) => findings.filter(({ dropped }) => !dropped).map(({ finding }) => finding);

    test('a critical finding is on the worklist while the model is still working', async () => {
      const report = await room.post(TEXT);
      expect((await report.row()).alarm.redFlags).toEqual([expect.stringContaining('pneumothorax')]);
      const { draftVersion, awaitsModel } = await report.view();
      expect(awaitsModel).toBe(true);
      await finish();
      const view = await report.view();
      expect([view.engine, view.awaitsModel]).toEqual(['test-model', false]);
      expect(kept(view).sort()).toEqual(['pneumoperitoneum', 'pneumothorax']);
      await report.operate('sign', { draftVersion }).expect(409);
      const { body } = await report.operate('sign').expect(200);
      expect(body.entry.at(-1).resource.agent).toHaveLength(3);
    });

    test('it undoes no edit, and still adds a critical finding', async () => {
      const report = await room.post(TEXT);
      for (const { id } of (await report.view()).findings) await report.edit({ action: 'drop', finding: id });
      await finish();
      const view = await report.view();
      expect(kept(view)).toEqual(['pneumoperitoneum']);
      expect(view.notices).toEqual([expect.stringContaining('added a critical finding')]);
    });

    test('after signing, its critical finding raises the alarm and changes no chart', async () => {
      const report = await room.post(TEXT);
      await report.operate('sign').expect(200);
      const signed = await report.chart('Observation');
      await finish();
      expect((await report.row()).alarm.redFlags).toContainEqual(expect.stringMatching(/intraperitoneal air/));
      expect(await report.chart('Observation')).toEqual(signed);
    });
  });
}
